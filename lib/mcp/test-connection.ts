import {
  Client,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { version } from "../../package.json";
import { capacity, limits } from "../core/spec/limits";

export type ConnectionResult =
  | { readonly outcome: "works"; readonly tools: readonly unknown[] }
  | { readonly outcome: "needsSignIn"; readonly registration: "offered" | "notOffered" | "unknown" }
  /** "faulty" is an MCP server that answers with an error; "failing" is any server that is down. */
  | { readonly outcome: "faulty" | "failing" | "notMcp"; readonly detail: string }
  | { readonly outcome: "tooSlow" | "unreachable" };

/** Lists a server's tools, and never calls one. It opens with `initialize`, as Cowork does. */
export async function testConnection(address: string, timeout = limits.toolSeconds * 1000): Promise<ConnectionResult> {
  let answer: Response | undefined;
  let wasBlocked = false;
  let posts = 0;
  const anonymous: FetchLike = (url, init) =>
    fetch(url, {
      ...init,
      credentials: "omit",
      cache: "no-store",
      referrerPolicy: "no-referrer",
      signal: init?.signal ?? AbortSignal.timeout(timeout),
    });
  // The client's errors do not keep the status and headers that tell the outcomes apart.
  const watched: FetchLike = async (url, init) => {
    if (init?.method !== "POST") return anonymous(url, init);
    posts++;
    return (answer = await anonymous(url, init).catch((error: unknown) => {
      wasBlocked ||= error instanceof TypeError;
      throw error;
    }));
  };

  const client = new Client({ name: "cowork-plugin-studio", version }, { listMaxPages: capacity.toolPages });
  const transport = new StreamableHTTPClientTransport(new URL(address), { fetch: watched });
  try {
    await client.connect(transport, { timeout });
    return { outcome: "works", tools: (await client.listTools(undefined, { timeout })).tools };
  } catch (error) {
    const status = answer?.status ?? 0;
    // The client sends a second message only after a sound answer to `initialize`.
    const speaksMcp = posts > 1;
    if (answer && (status === 401 || (status === 403 && answer.headers.has("www-authenticate")))) {
      return { outcome: "needsSignIn", registration: await registrationAt(address, answer, anonymous) };
    }
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) return { outcome: "tooSlow" };
    if (wasBlocked || !answer) return { outcome: "unreachable" };
    // Without the session's header, which a browser hides unless the server exposes it, the second request is refused.
    if (speaksMcp && status === 400 && !transport.sessionId) return { outcome: "unreachable" };
    if (speaksMcp || error instanceof ProtocolError)
      return { outcome: "faulty", detail: error instanceof Error ? error.message : "" };
    return {
      outcome: status >= 500 || status === 403 || status === 429 ? "failing" : "notMcp",
      detail: `HTTP ${status}`,
    };
  } finally {
    // The specification asks a client to end its session. A server that does not answer must not hold up the result.
    await Promise.race([
      transport.terminateSession().catch(() => undefined),
      new Promise((resume) => setTimeout(resume, 1_000)),
    ]);
    await client.close();
  }
}

async function registrationAt(
  address: string,
  refusal: Response,
  fetchFn: FetchLike,
): Promise<"offered" | "notOffered" | "unknown"> {
  const { resourceMetadataUrl } = extractWWWAuthenticateParams(refusal);
  const found = await discoverOAuthServerInfo(address, { resourceMetadataUrl, fetchFn }).catch(() => undefined);
  const metadata = found?.authorizationServerMetadata;
  return !metadata ? "unknown" : metadata.registration_endpoint ? "offered" : "notOffered";
}
