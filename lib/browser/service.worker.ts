import { Serwist } from "serwist";

/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string | null }[];

// The page's types and a service worker's cannot be loaded together, so the little that is used is declared here.
interface PageMessage extends MessageEvent {
  waitUntil(work: Promise<unknown>): void;
}
declare const clients: { matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<{ url: string }[]> };
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;

// A new release waits while any tab runs the old one, which may yet need files that the new one drops.
const serwist = new Serwist({
  cacheId: "cowork-plugin-studio",
  precacheEntries: SITE_FILES,
  clientsClaim: true,
  disableDevLogs: true,
  precacheOptions: {
    ignoreURLParametersMatching: [/.*/],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
    // A cached response has its own address, which lacks the fragment that a bundled worker starts from.
    plugins: [
      {
        handlerWillRespond: ({ request, response }) =>
          request.destination === "worker" ? new Response(response.body, response) : response,
      },
    ],
  },
});

/** A page asks this as it starts, when it has nothing to lose by a reload. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(registration.scope)).length <= 1) void skipWaiting();
}

addEventListener(
  "message",
  (event) => event.data === "take-over-if-alone" && (event as PageMessage).waitUntil(takeOverIfAlone()),
);

serwist.addEventListeners();
