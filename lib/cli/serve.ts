import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

type HeaderValues = Record<string, string>;

interface SecurityHeaders {
  readonly headers: HeaderValues;
  readonly byPath: Record<string, HeaderValues | undefined>;
}

/** Serves the built site to this computer alone, and returns its address. */
export async function serve(site: string, port: number): Promise<string> {
  const { headers, byPath } = JSON.parse(
    await readFile(join(site, "security-headers.json"), "utf8"),
  ) as SecurityHeaders;
  const notFound = await readFile(join(site, "404.html"));
  const files = sirv(site, {
    etag: true,
    setHeaders: (response, path) => {
      const isHashed = path.startsWith("/_next/static/");
      response.setHeader("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries({ ...headers, ...byPath[request.url?.split("?")[0] ?? ""] })));
    files(
      request,
      response,
      () => void response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" }).end(notFound),
    );
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
