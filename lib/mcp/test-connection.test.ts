import { expect, test } from "vitest";
import { caseTools, startMcpServer } from "../testing/mcp-servers";
import { testConnection } from "./test-connection";

async function tested(kind, options, timeout) {
  const server = await startMcpServer(kind, options);
  try {
    return { result: await testConnection(server.address, timeout), seen: server.seen };
  } finally {
    await server.close();
  }
}

test("every page is listed, no tool is called, and the session is ended", async () => {
  const { result, seen } = await tested("open", { pageSize: 1 });
  expect(result).toEqual({ outcome: "works", tools: caseTools });
  expect(seen.filter((method) => method !== "GET")).toEqual([
    "initialize",
    "notifications/initialized",
    "tools/list",
    "tools/list",
    "tools/list",
    "DELETE",
  ]);
});

test.each([
  ["sign-in-automatic", { outcome: "needsSignIn", registration: "offered" }],
  ["sign-in-by-hand", { outcome: "needsSignIn", registration: "notOffered" }],
  ["web-page", { outcome: "notMcp" }],
  ["other-json", { outcome: "notMcp" }],
  ["down", { outcome: "failing", detail: "HTTP 502" }],
  ["faulty", { outcome: "faulty", detail: expect.stringContaining("closed") }],
])("a server that is %s", async (kind, result) => expect((await tested(kind)).result).toMatchObject(result));

test("a server that never answers is too slow", async () => {
  expect((await tested("slow", {}, 200)).result).toEqual({ outcome: "tooSlow" });
});

test("a server that has stopped is unreachable", async () => {
  const server = await startMcpServer();
  await server.close();
  expect(await testConnection(server.address)).toEqual({ outcome: "unreachable" });
});
