import type { AccountEntry, Reason } from "../files/notes";
import { limits } from "../spec/limits";
import { freeName, nameFromTitle, titleCase } from "../spec/skill-names";
import { parseWebAddress, understoodAddress } from "../syntax/addresses";
import { isObject, type Json, type JsonObject, textAt, valueAt, withValueAt } from "../syntax/json";
import { holdsSecret } from "../syntax/secrets";
import { shortened } from "../syntax/shorten";
import type { Answers, ServerAnswer } from "./answers";
import { exportBlockOf } from "./export-block";
import type { FoundPlugin, FoundServer } from "./found-plugin";

/** What an earlier export recorded of a server, in which case there is nothing to ask. */
export function recordedServer({ listing }: FoundPlugin, name: string): JsonObject | undefined {
  const recorded = valueAt(exportBlockOf(listing), ["agentConnectors", name]);
  return isObject(recorded) ? recorded : undefined;
}

/** `earlier` holds the connectors of the package that the source was exported from, whose other keys are kept. */
export function convertServers(
  found: FoundPlugin,
  answers: Answers,
  earlier: readonly Json[],
): { connectors: Json[]; entries: AccountEntry[] } {
  const connectors: Json[] = [];
  const ids = new Set<string>();
  const entries = found.servers.map((server): AccountEntry => {
    const { name } = server;
    const answer = answers.servers?.get(name) ?? {};
    const recorded = recordedServer(found, name);
    const address = server.address ?? answeredAddress(answer);
    const signIn = answer.signIn === "leaveOut" || !address ? undefined : signInOf(server, answer, recorded, answers);
    if (!signIn) {
      const why = !address ? `server.${server.problem}` : answer.signIn ? "notChosen" : "server.ownSignIn";
      return { kind: "server", subject: name, fate: "leftOut", reasons: [{ why }] };
    }
    // Two enabled plugins cannot share a connector id, so a new one starts with the plugin's name.
    const prefixed =
      nameFromTitle(
        nameFromTitle(name).startsWith(nameFromTitle(found.name) || "-") ? name : `${found.name} ${name}`,
      ) || "connector";
    const id = recorded ? name : freeName(prefixed, (candidate) => ids.has(candidate));
    ids.add(id);
    const description = textAt(recorded, ["description"]) ?? server.description;
    const values: [string[], Json | undefined][] = [
      [["id"], id],
      [["displayName"], textAt(recorded, ["displayName"]) ?? shortened(titleCase(name), limits.connectorName)],
      [["description"], description && shortened(description, limits.connectorDescription)],
      [["toolSource", "remoteMcpServer", "mcpServerUrl"], address],
      [["toolSource", "remoteMcpServer", "authorization"], signIn.authorization],
    ];
    const base = earlier.find((connector) => textAt(connector, ["id"]) === id);
    connectors.push(
      values.reduce<Json | undefined>((entry, [path, value]) => withValueAt(entry, path, value), base) ?? {},
    );
    const reasons: Reason[] = [
      ...(signIn.why ? [{ why: signIn.why }] : []),
      ...(server.hasOwnSignIn ? [{ why: "server.settingsDropped" }] : []),
    ];
    return { kind: "server", subject: name, fate: reasons.length > 0 ? "changed" : "carried", reasons };
  });
  return { connectors, entries };
}

function answeredAddress({ address = "" }: ServerAnswer): string | undefined {
  const understood = understoodAddress(address);
  return parseWebAddress(understood)?.protocol === "https:" && !holdsSecret(understood) ? understood : undefined;
}

/** Undefined when nobody has said how users sign in, and the source shows that it is not the default way. */
function signInOf(
  { hasOwnSignIn }: FoundServer,
  { signIn, referenceId = "" }: ServerAnswer,
  recorded: JsonObject | undefined,
  { defaultAuthType }: Answers,
): { authorization?: Json; why?: string } | undefined {
  if (signIn === "none") return { authorization: { type: "None" } };
  if (signIn === "oauth")
    return {
      authorization: { type: "OAuthPluginVault", referenceId: holdsSecret(referenceId) ? "" : referenceId.trim() },
    };
  if (!signIn && recorded) return { authorization: recorded.authorization };
  if (!signIn && defaultAuthType) return { authorization: { type: defaultAuthType } };
  return signIn || !hasOwnSignIn ? { why: "server.automatic" } : undefined;
}
