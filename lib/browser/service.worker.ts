import { Serwist } from "serwist";

/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string | null }[];

// The page's types and a service worker's cannot be loaded together, so the little that is used is declared here.
interface RequestEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { matchAll(options: { type: "window" }): Promise<readonly unknown[]> };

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

/** When the only tab is reloaded nothing needs the old release any more, so the new one takes over and is asked again. */
async function handOver(event: RequestEvent, waiting: ServiceWorker): Promise<Response> {
  if ((await clients.matchAll({ type: "window" })).length > 1)
    return (await serwist.handleRequest({ request: event.request, event })) ?? fetch(event.request);
  waiting.postMessage({ type: "SKIP_WAITING" });
  return new Response("", { headers: { Refresh: "0", "Content-Type": "text/html" } });
}

addEventListener("fetch", (anyEvent) => {
  const event = anyEvent as RequestEvent;
  if (event.request.mode !== "navigate" || !registration.waiting) return;
  event.stopImmediatePropagation();
  event.respondWith(handOver(event, registration.waiting));
});

serwist.addEventListeners();
