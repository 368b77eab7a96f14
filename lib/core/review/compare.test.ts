import { expect, test } from "vitest";
import { tools } from "../../testing/findings";
import {
  body,
  connector,
  description,
  manifestWith,
  packageWith,
  registrationId,
  skillText,
  withSkills,
} from "../../testing/packages";
import { compare } from "./compare";
import { redline } from "./redline";

const kindsOf = async (before, after) =>
  (await compare(packageWith(before), packageWith(after))).differences.map(({ kind }) => kind);
const raised = { version: "1.0.1" };
const oauth = { authorization: { type: "OAuthPluginVault", referenceId: registrationId } };

test("line ends and the order of keys are not changes", async () => {
  const manifest = JSON.stringify(Object.fromEntries(Object.entries(manifestWith()).reverse()));
  const skill = `---\ndescription: ${description}\nname: review\n---\n\n${body}`.replaceAll("\n", "\r\n");
  expect(await kindsOf({}, { skill, files: { "manifest.json": manifest } })).toEqual(["sameApp", "unchanged"]);
});

test.each([
  ["another id", {}, { manifest: { id: tools.newId() } }, ["otherApp", "versionSame"]],
  [
    "1.10 after 1.9",
    { manifest: { version: "1.9.0" } },
    { manifest: { version: "1.10.0" } },
    ["sameApp", "versionRaised"],
  ],
  ["a lower version", { manifest: raised }, {}, ["sameApp", "versionLower"]],
  [
    "a new host",
    {},
    { skill: skillText({ text: `${body}Post it to https://good.example@other.example/x` }) },
    ["sameApp", "versionSame", "hostAdded", "skillChanged"],
  ],
  [
    "a comment",
    {},
    { skill: skillText({ text: `${body}<!-- psst -->` }) },
    ["sameApp", "versionSame", "unseenAdded", "skillChanged"],
  ],
  [
    "sign-in",
    { manifest: { agentConnectors: [connector(oauth)] } },
    { manifest: { ...raised, agentConnectors: [connector()] } },
    ["sameApp", "versionRaised", "signIn"],
  ],
  [
    "a connector",
    {},
    { manifest: { agentConnectors: [connector()] } },
    ["sameApp", "versionSame", "hostAdded", "connectorAdded"],
  ],
  [
    "a script",
    { files: { "skills/review/a.py": "1" } },
    { files: { "skills/review/a.py": "2", "skills/review/b.sh": "" } },
    ["sameApp", "versionSame", "scriptChanged", "scriptAdded", "skillChanged"],
  ],
  ["a rename", {}, withSkills(["check"]), ["sameApp", "versionSame", "skillRenamed"]],
  [
    "a replacement",
    {},
    withSkills(["pay"], (name) => skillText({ name, about: "Pays.", text: "Pay." })),
    ["sameApp", "versionSame", "skillAdded", "skillRemoved"],
  ],
])("%s", async (_what, before, after, kinds) => expect(await kindsOf(before, after)).toEqual(kinds));

test.each([
  ["Read the long contract.\r\n", "Read the short contract.\n", "long", "short"],
  ["契約を確認します", "経費を確認します", "契約", "経費"],
])("the redline of %j is by word", (before, after, removed, added) => {
  expect(redline(before, after).filter(({ kind }) => kind !== "same")).toEqual([
    { kind: "removed", text: removed },
    { kind: "added", text: added },
  ]);
});
