import { testConnection } from "../mcp/test-connection";

// Bundled apart, as the one script whose policy lets it reach another host. The pages' own policy never does.
addEventListener("message", ({ data }: MessageEvent<string>) => {
  void testConnection(data).then((result) => postMessage(result), reportError);
});
