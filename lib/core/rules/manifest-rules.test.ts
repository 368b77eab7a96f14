import { expect, test } from "vitest";
import { codesOf, findingsOf, fixed, manifestOf, testFaults, testSound } from "../../testing/findings";
import { connector, filesWith, manifestWith, packageWith, skillText, treeOf } from "../../testing/packages";
import { check } from "./check";
import { lineOf } from "./locate";
import { manifestRules } from "./manifest-rules";
import { placeholder } from "./placeholder-rule";
import { manifestSchema } from "./schema-rule";

const set = (manifest) => () => packageWith({ manifest });
const valid = filesWith()["manifest.json"];
const typed = (change) => () => packageWith({ files: { "manifest.json": change(valid) } });
const reference = (referenceId) =>
  set({ agentConnectors: [connector({ authorization: { type: "OAuthPluginVault", referenceId } })] });
const lengths = [
  ["name.short", 30],
  ["name.full", 100],
  ["description.short", 80],
  ["description.full", 4000],
  ["developer.name", 32],
];
const repair = { fixes: "repairSyntax" };
const ask = (text) => ({ fixes: "fillIn?", text });

testFaults(
  [...manifestRules, placeholder, manifestSchema],
  [
    ["manifest-missing", "no manifest", () => packageWith({ files: { "manifest.json": undefined } })],
    [
      "manifest-missing",
      "a capital M",
      () => packageWith({ files: { "manifest.json": undefined, "Manifest.json": valid } }),
      { fixes: "renameTo" },
    ],
    [
      "manifest-missing",
      "a Claude plugin with faults of its own",
      () => ({
        files: treeOf({ ".claude-plugin/plugin.json": "{}", "skills/a/SKILL.md": "No header" }),
        zipFaults: [],
      }),
    ],
    ["manifest-syntax", "comments", typed((text) => text.replace("{", "{ // ours\n/* really */")), repair],
    ["manifest-syntax", "a trailing comma", typed((text) => text.replace(/\n}$/, ",\n}")), repair],
    [
      "manifest-syntax",
      "Word's quotes",
      typed((text) => text.replace('"Reviews contracts"', "“Reviews contracts”")),
      repair,
    ],
    [
      "manifest-syntax",
      "a key twice with one value",
      typed((text) => text.replace("{", '{"version": "1.0.0",')),
      repair,
    ],
    ["manifest-syntax", "a key twice with two values", typed((text) => text.replace("{", '{"version": "2.0.0",'))],
    ["manifest-syntax", "cut short", typed((text) => text.slice(0, 90))],
    ["manifest-syntax", "an empty file", typed(() => "")],
    ...lengths.map(([path, limit]) => [
      "manifest-schema",
      `${path} too long`,
      set({ [path]: "a ".repeat(limit / 2) + "b" }),
      { fixes: "shorten?" },
    ]),
    [
      "manifest-schema",
      "a connector id too long",
      set({ agentConnectors: [connector({}, { id: "c".repeat(65) })] }),
      { fixes: "shorten?" },
    ],
    ["manifest-schema", "packageName on 1.29", set({ packageName: "com.example" }), { fixes: "removeKey" }],
    ["manifest-schema", "an extra key in a skill entry", set({ "agentSkills.0.id": "x" }), { fixes: "removeKey?" }],
    [
      "manifest-schema",
      "no full name on devPreview",
      set({ manifestVersion: "devPreview", "name.full": undefined }),
      { fixes: "setTo" },
    ],
    ["manifest-schema", "no id", set({ id: undefined }), { fixes: "makeId" }],
    ["manifest-schema", "an id that is no GUID", set({ id: "my-plugin" }), { fixes: "makeId?" }],
    [
      "manifest-schema",
      "no publisher",
      set({ developer: undefined }),
      { fixes: "addFields", reveals: ["manifest-schema", "manifest-empty-field"] },
    ],
    ["manifest-schema", "no privacy address", set({ "developer.privacyUrl": undefined }), ask("example.com/privacy")],
    [
      "manifest-schema",
      "an address without https",
      set({ "developer.websiteUrl": " www.example.com " }),
      { fixes: "setTo" },
    ],
    [
      "manifest-schema",
      "an address with no host",
      set({ "developer.websiteUrl": "https://" }),
      ask("https://example.com"),
    ],
    ["manifest-schema", "a short colour", set({ accentColor: "#fff" }), { fixes: "setTo" }],
    ["manifest-schema", "a version that is a number", set({ version: 2 }), { fixes: "setTo" }],
    [
      "manifest-schema",
      "a manifest version that is a number",
      set({ manifestVersion: 1.29 }),
      { fixes: "moveToVersion" },
    ],
    ["manifest-schema", "one skill that is not in a list", set({ agentSkills: { folder: "./skills/review" } }), repair],
    [
      "manifest-schema",
      "a sign-in type in the wrong case",
      set({ agentConnectors: [connector({ authorization: { type: "none" } })] }),
      { fixes: "setTo" },
    ],
    ["manifest-schema", "a list at the top", typed(() => "[]")],
    ["manifest-version-old", "1.27", set({ manifestVersion: "1.27" }), { fixes: "moveToVersion" }],
    ["manifest-version-old", "1.9", set({ manifestVersion: "1.9" }), { fixes: "moveToVersion" }],
    ["manifest-version-unknown", "1.31", set({ manifestVersion: "1.31" }), { fixes: "moveToVersion?" }],
    ...["name.short", "description.short", "description.full", "developer.name"].map((path) => [
      "manifest-empty-field",
      path,
      set({ [path]: " " }),
      ask("Words"),
    ]),
    ...[
      "{{ID}}",
      "${{TEAMS_APP_ID}}",
      "${ID}",
      "<your id>",
      "__APP_ID__",
      "YOUR_ID",
      "YOUR-GUID-HERE",
      "REPLACE_WITH_ID",
    ].map((id) => ["placeholder", id, set({ id }), { fixes: "makeId fillIn?", text: manifestWith().id }]),
    [
      "placeholder",
      "inside an address",
      set({ "developer.websiteUrl": "https://<tenant>.example.com" }),
      ask("https://example.com"),
    ],
    ["placeholder", "a whole name", set({ "name.short": "{{NAME}}" }), ask("Helper")],
    ["placeholder", "a toolkit variable in prose", set({ "name.short": "Helper${{SUFFIX}}" }), ask("Helper")],
    ...["legal-cases-auth", "A1bC2dE3fH4iJ5kL6mN7oP8qR9sT0u", "Y29udG9zby1tY3Atc2VydmVyLWF1dGg="].map((id) => [
      "placeholder",
      id,
      reference(id),
      ask("other"),
    ]),
    ...["1.1.0-preview.1", "v1", ""].map((version) => [
      "version-format",
      `"${version}"`,
      set({ version }),
      { fixes: "setTo" },
    ]),
    ["version-zero", "0.9.0", set({ version: "0.9.0" }), { fixes: "setTo" }],
    ["url-not-https", "the terms", set({ "developer.termsOfUseUrl": "http://example.com" }), { fixes: "useHttps?" }],
  ],
);

testSound([
  ...lengths.map(([path, limit]) => [`${path} on its limit`, set({ [path]: "a".repeat(limit) })]),
  ...["1.28", "1.30", "devPreview"].map((manifestVersion) => [manifestVersion, set({ manifestVersion })]),
  ["packageName on devPreview", set({ manifestVersion: "devPreview", packageName: "com.example" })],
  [
    "a $schema of another version",
    set({ $schema: "https://developer.microsoft.com/json-schemas/teams/v1.17/MicrosoftTeams.schema.json" }),
  ],
  ["brackets in prose", set({ "description.full": "Greets <client> as {{name}}, for ${price}." })],
  ["version 10.0", set({ version: "10.0" })],
]);

test("a broken manifest hides no fault of a skill, and counts its own rules as skipped", () => {
  const project = packageWith({ skill: skillText({ name: "other" }), files: { "manifest.json": "{" } });
  expect(codesOf(project)).toEqual(["manifest-syntax", "skill-name-mismatch"]);
  expect(check(project).skipped).toContain("icon-missing");
});

test("on an unknown version the other rules still run", () => {
  expect(codesOf(set({ manifestVersion: "1.31", version: "v1" })())).toEqual([
    "version-format",
    "manifest-version-unknown",
  ]);
});

test("a repair keeps curly quotes that are part of a text", async () => {
  const project = typed(() =>
    JSON.stringify(manifestWith({ "description.full": "Say “hello”, then go." }), null, 2).replace(/\n}$/, ",\n}"),
  )();
  expect(manifestOf(await fixed(project)).description.full).toBe("Say “hello”, then go.");
});

test("a finding knows its line", () => {
  const project = set({ version: "v1" })();
  expect(lineOf(project.files, findingsOf(project)[0].at)).toBe(3);
});
