import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { Server, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";

export const fileSchema = { type: "string", contentEncoding: "base64", description: "A PDF." };

export const caseTools = [
  {
    name: "search_cases",
    description: "Finds past cases.",
    inputSchema: {
      type: "object",
      properties: { query: { type: "string", description: "Words to find." } },
      required: ["query"],
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "file_document",
    description: "Adds a document to a case.",
    inputSchema: { type: "object", properties: { document: fileSchema }, required: ["document"] },
    annotations: { title: "File a document", readOnlyHint: false },
  },
  { name: "delete_case", description: "Deletes a case.", inputSchema: { type: "object" } },
];

const cors = {
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "*",
  "access-control-allow-methods": "GET, POST, DELETE",
  "access-control-expose-headers": "mcp-session-id, www-authenticate",
};

/** A real MCP server on loopback, with sessions. `kind` says what is special about it. `seen` fills with the methods that it is sent. */
export async function startMcpServer(kind = "open", { tools = caseTools, pageSize = tools.length } = {}) {
  const seen = [];
  const sessions = new Map();

  async function newSession() {
    const server = new Server({ name: "cases", version: "1.0.0" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", ({ params }) => {
      if (kind === "faulty") throw new Error("The archive is closed");
      if (kind === "slow") return new Promise(() => {});
      const start = Number(params?.cursor ?? 0);
      const end = start + pageSize;
      return { tools: tools.slice(start, end), ...(end < tools.length && { nextCursor: String(end) }) };
    });
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.set(id, transport),
    });
    await server.connect(transport);
    return transport;
  }

  async function answer(request) {
    const { pathname } = new URL(request.url);
    if (request.method === "OPTIONS") return new Response(null, { status: 204 });
    if (kind === "web-page") return new Response("<h1>Welcome</h1>", { headers: { "content-type": "text/html" } });
    if (kind === "other-json") return Response.json({ hello: "world" });
    if (kind === "down") return new Response("Bad gateway", { status: 502 });
    if (kind.startsWith("sign-in")) {
      if (pathname === "/resource")
        return Response.json({ resource: `${origin}/mcp`, authorization_servers: [origin] });
      if (pathname === "/.well-known/oauth-authorization-server") {
        return Response.json({
          issuer: origin,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          response_types_supported: ["code"],
          ...(kind === "sign-in-automatic" && { registration_endpoint: `${origin}/register` }),
        });
      }
      return new Response(null, {
        status: 401,
        headers: { "www-authenticate": `Bearer resource_metadata="${origin}/resource"` },
      });
    }
    return (sessions.get(request.headers.get("mcp-session-id")) ?? (await newSession())).handleRequest(request);
  }

  const http = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = method === "POST" ? Buffer.concat(await incoming.toArray()) : undefined;
    if (method !== "OPTIONS") seen.push(body ? JSON.parse(body).method : method);
    const response = await answer(new Request(origin + url, { method, headers, body }));
    const allowed =
      kind === "no-cors" ? {} : kind === "hidden-session" ? { ...cors, "access-control-expose-headers": "" } : cors;
    outgoing.writeHead(response.status, { ...Object.fromEntries(response.headers), ...allowed }).flushHeaders();
    if (response.body) Readable.fromWeb(response.body).pipe(outgoing);
    else outgoing.end();
  });
  await new Promise((resolve) => http.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${http.address().port}`;
  const close = async () => {
    for (const session of sessions.values()) await session.close();
    http.closeAllConnections();
    await new Promise((resolve) => http.close(resolve));
  };
  return { origin, address: `${origin}/mcp`, seen, close };
}
