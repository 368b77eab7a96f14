import { expect, test } from "vitest";
import { findingsOf, testFaults, testSound } from "../../testing/findings";
import { connector, packageWith, skillFile } from "../../testing/packages";
import { limits } from "../spec/limits";
import { packageRules } from "./package-rules";

const without = (manifest) => () =>
  packageWith({ manifest: { agentSkills: undefined, ...manifest }, files: { [skillFile]: undefined } });
const teamsApp = without({ bots: [{ botId: "5b1e6f0a-2c3d-4e5f-8a9b-0c1d2e3f4a5b", scopes: ["personal"] }] });
const zipOfSize = (zipBytes) => () => ({ ...packageWith(), zipBytes });

testFaults(packageRules, [
  ["package-empty", "no lists", without({})],
  ["package-empty", "empty lists", without({ agentSkills: [], agentConnectors: [] })],
  ["package-empty", "a Teams app", teamsApp],
  ["package-large", "one byte over", zipOfSize(limits.packageBytes + 1)],
  ["package-extra-file", "a README", () => packageWith({ files: { "README.md": "Hello" } }), { fixes: "leaveOut?" }],
  [
    "package-extra-file",
    "Finder's folder",
    () => packageWith({ files: { "__MACOSX/._a": "", "__MACOSX/skills/._b": "" } }),
    { fixes: "leaveOut?" },
  ],
]);

testSound([
  ["a zip on the limit", zipOfSize(limits.packageBytes)],
  ["connectors alone", without({ agentConnectors: [connector()] })],
  [
    "files that other manifest keys lead to",
    () =>
      packageWith({
        manifest: {
          validDomains: ["example.com"],
          localizationInfo: { defaultLanguageTag: "en", additionalLanguages: [{ languageTag: "da", file: "da.json" }] },
          copilotAgents: { declarativeAgents: [{ id: "agent", file: "agent/agent.json" }] },
        },
        files: {
          "da.json": "{}",
          "agent/agent.json": `{"instructions": "$[file('rules.txt')]"}`,
          "agent/rules.txt": "Be kind.",
        },
      }),
  ],
]);

test("a Teams app is named for what it is", () => {
  expect(findingsOf(teamsApp())[0].variant).toBe("teamsApp");
});
