import fc from "fast-check";
import { expect, test } from "vitest";
import { converted } from "../../testing/conversions";
import { codesOf, errorsOf, wording } from "../../testing/findings";
import { claudePlugin, within } from "../../testing/layouts";
import {
  filesWith,
  numbered,
  packageWith,
  publisher,
  registrationId,
  skillFile,
  skillText,
  token,
  withSkills,
} from "../../testing/packages";
import { isValidByAjv } from "../../testing/schema-oracle";
import { adoptSkills } from "../edits/adopt-skills";
import { applyEdits } from "../edits/edit";
import { idFromName } from "../edits/split-plugin";
import { bytesOf } from "../files/content";
import { baseName } from "../files/paths";
import { pluginOf } from "../plugin/plugin";
import { bodyOf } from "../plugin/skill";
import { clashesAmong } from "./clashes";
import { convertForSkills } from "./convert-for-skills";

const servers = (mcpServers) => ({ ".mcp.json": JSON.stringify({ mcpServers }) });
const remote = { type: "http", url: "https://mcp.example.com/mcp" };

test.each([
  ["contoso-legal-tools", "c1ba6f6b-fa52-5d45-973f-a61983790a64"],
  ["my-plugin", "b2516a47-8b37-5dd1-8800-330511a66cdf"],
  ["løn-og-ferie", "e0674919-087e-5a93-a7ce-29ff109d906a"],
])("%s gets the id that Microsoft's toolkit gives it", async (name, id) => {
  expect((await converted(claudePlugin({}, { name }))).plugin.manifest.id).toBe(id);
});

const listing = JSON.stringify({ name: "my-plugin", description: "Helps." });
const skill = { [skillFile]: skillText() };
test.each([
  ["claude", within("repo-main", claudePlugin())],
  ["cursor", { ".cursor-plugin/plugin.json": listing, ...skill }],
  ["openPlugin", { ".plugin/plugin.json": listing, ...skill }],
  ["agentPlugins", { "plugin.json": listing, ...skill }],
  [
    "cowork",
    {
      ...within("appPackage", filesWith({ manifest: { id: "${{TEAMS_APP_ID}}" } })),
      "env/.env.dev": "A=1",
      "README.md": "",
    },
  ],
  ["skills", { "review-v11/SKILL.md": skillText(), "__MACOSX/._x": "" }],
  ["skills", { "SKILL.md": skillText() }],
  ["skills", { "notes.md": skillText() }],
])("a %s layout is recognised and made ready", async (format, files) => {
  const { survey, project, plugin } = await converted(files);
  expect(survey.plugins.map((found) => found.format)).toEqual([format]);
  expect(errorsOf(project)).toEqual([]);
  expect([...project.files.keys()].sort()).toEqual(["color.png", "manifest.json", "outline.png", skillFile]);
  expect(isValidByAjv(plugin.manifest)).toBe(true);
});

test("what cannot be known stays blank", async () => {
  const { plugin, project } = await converted(
    claudePlugin({}, { author: "Legal team <legal@example.com> (https://example.com)", version: "0.3.0" }),
    {},
  );
  expect(plugin.manifest).toMatchObject({
    version: "1.0.0",
    developer: { name: "Legal team", websiteUrl: "https://example.com", privacyUrl: "", termsOfUseUrl: "" },
  });
  expect(errorsOf(project)).toHaveLength(2);
});

test("a command becomes a skill in plain words, unless a skill has its name", async () => {
  const command =
    "---\ndescription: Sums up\nargument-hint: <file>\nallowed-tools: Bash\n---\nSum up `$ARGUMENTS`.\n\n/sum-up $ARGUMENTS\n";
  const { plugin, fateOf } = await converted(
    claudePlugin({ "commands/sum-up.md": command, "commands/review.md": "Review." }),
  );
  expect(bodyOf(plugin.skills[1])).toBe("Sum up the user's request.\n\n/sum-up <the user's request>\n");
  expect(plugin.skills[1].document.frontmatter.fields).toEqual({
    name: "sum-up",
    description: "Sums up",
    metadata: { "argument-hint": "<file>", "allowed-tools": "Bash" },
  });
  expect(fateOf("commands/sum-up.md")).toContain("reliedOn");
  expect(fateOf("commands/review.md")).toBe("leftOut commandHasSkill");
});

test("what a skill uses from around it is copied in, and the rest is left out by name", async () => {
  const text = "See [it](../../CONNECTORS.md). Run ${CLAUDE_PLUGIN_ROOT}/scripts/sum.py, then ask clause-checker.";
  const around = {
    "CONNECTORS.md": "Tools",
    "scripts/sum.py": "import rates",
    "scripts/rates.py": "",
    "agents/clause-checker.md": "Check.",
    "agents/idle-one.md": "",
    "hooks/hooks.json": "{}",
    ".env": `KEY=${token}`,
    "skills/review/logo.svg": "<svg/>",
  };
  const { plugin, project, fateOf } = await converted(claudePlugin({ ...around, [skillFile]: skillText({ text }) }));
  expect(plugin.skills[0].companions.map(({ name }) => baseName(name)).sort()).toEqual([
    "CONNECTORS.md",
    "clause-checker.md",
    "rates.py",
    "sum.py",
  ]);
  expect(codesOf(project)).toEqual([]);
  expect(["agents/idle-one.md", "hooks/hooks.json", ".env", "skills/review/logo.svg"].map(fateOf)).toEqual([
    "leftOut part.agents",
    "leftOut part.hooks",
    "leftOut settings",
    "leftOut refusedType",
  ]);
});

test("a server is carried over only if it can work, and never with its headers", async () => {
  const files = servers({
    open: remote,
    keyed: { ...remote, headers: { Authorization: `Bearer ${token}` } },
    local: { command: "npx" },
    old: { ...remote, type: "sse" },
    blank: { type: "http", url: "" },
    variable: { url: "https://${HOST}/mcp" },
  });
  const { plugin, fateOf } = await converted(claudePlugin(files));
  expect(plugin.connectors).toMatchObject([{ id: "my-plugin-open", signIn: "automatic" }]);
  expect(["keyed", "local", "old", "blank", "variable"].map((name) => fateOf(name).split(" ")[1])).toEqual([
    "server.ownSignIn",
    "server.local",
    "server.sse",
    "server.blank",
    "server.variable",
  ]);

  const answered = await converted(claudePlugin(files), {
    publisher,
    servers: new Map([
      ["keyed", { signIn: "oauth", referenceId: registrationId }],
      ["blank", { signIn: "none", address: "b.example.com/mcp" }],
    ]),
  });
  expect(answered.plugin.connectors.map(({ signIn }) => signIn)).toEqual(["automatic", "oauth", "none"]);
  expect(JSON.stringify([...answered.project.files, answered.account])).not.toContain(token);
});

test("too many skills and servers make numbered packages that hold each once", async () => {
  const files = {
    ...withSkills(numbered(45, (number) => `skill-${number}`)).files,
    [skillFile]: skillText(),
    ...servers(Object.fromEntries(numbered(12, (number) => [`server${number}`, remote]))),
  };
  const parts = (await converted(claudePlugin(files))).all[0].packages.map(pluginOf);
  expect(parts.map(({ name, manifest }) => [name, manifest.id])).toEqual([
    ["My Plugin", idFromName("my-plugin")],
    ["My Plugin 2", idFromName("my-plugin-2")],
    ["My Plugin 3", idFromName("my-plugin-3")],
  ]);
  expect(parts.flatMap(({ project }) => errorsOf(project))).toEqual([]);
  expect([
    parts.flatMap(({ skills }) => skills).length,
    parts.flatMap(({ connectors }) => connectors).length,
    clashesAmong(parts),
  ]).toEqual([46, 12, []]);
});

test("a marketplace gives each plugin, what it lacks, and the names that clash", async () => {
  const plugins = [
    { name: "a", source: "./a" },
    { name: "b", source: "./b" },
    { name: "far", source: { source: "github", repo: "x/y" } },
    { name: "gone", source: "./gone" },
  ];
  const { all, fateOf } = await converted({
    ".claude-plugin/marketplace.json": JSON.stringify({ plugins }),
    ...within("a", claudePlugin({}, { name: "a" })),
    ...within("b", skill),
  });
  expect(["far", "gone"].map(fateOf)).toEqual(["leftOut elsewhere", "leftOut notInDrop"]);
  expect(clashesAmong(all.map(({ packages }) => pluginOf(packages[0])))).toMatchObject([
    { kind: "skill", name: "review" },
  ]);
});

test("skills join an open plugin without replacing any, and what else came with them is accounted for", async () => {
  const { packages, account } = await convertForSkills(
    (await converted(claudePlugin(servers({ open: remote })))).survey,
  );
  const project = packageWith();
  const joined = applyEdits(project, await adoptSkills(pluginOf(project), packages.map(pluginOf)));
  expect([pluginOf(joined).skills.map(({ name }) => name), codesOf(joined)]).toEqual([["review", "review-2"], []]);
  expect(
    account
      .filter(({ fate }) => fate === "leftOut")
      .map(({ subject }) => subject)
      .sort(),
  ).toEqual([".claude-plugin/plugin.json", ".mcp.json", "open"]);
});

const faultySkills = [
  skillText({ name: "other" }),
  skillText({ name: "Not A Name", header: "version: 1.0\nuser-invocable: true\n" }),
  "# No header\n\nDoes a job.\n",
  "description: On a body line\n\nDoes a job.\n",
  skillText({ about: "Reviews: everything" }).replaceAll("\n", "\r\n"),
  skillText({ about: "A sentence of it. ".repeat(70) }),
  skillText({ text: numbered(30, (number) => `## Part ${number}\n\n${"Some words here. ".repeat(50)}\n`).join("\n") }),
  `\uFEFF${skillText({ text: "See ../../common/notes.md and [more](../../common/notes.md)." })}`,
];
const strays = [
  "README.md",
  ".env",
  ".DS_Store",
  "common/notes.md",
  "agents/helper.md",
  "rules/a.mdc",
  "bin/run",
  "commands/go.md",
  "skills/s0/Report (1).pdf",
  "skills/s0/a.css",
  "skills/s0/.hidden/a.md",
  "skills/s0/inner/SKILL.md",
  "skills/s0/CON.txt",
  "node_modules/x/a.js",
];

test("any mix of faults ends ready with no skill dropped, and every source file is in the account", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...faultySkills), { minLength: 1, maxLength: 3 }),
      fc.subarray(strays),
      fc.constantFrom(0, 23),
      fc.boolean(),
      async (skills, others, references, isWrapped) => {
        const own = claudePlugin(
          Object.fromEntries([
            ...skills.map((text, index) => [`skills/s${index}/SKILL.md`, text]),
            ...[...others, ...numbered(references, (number) => `skills/s0/references/r${number}.md`)].map((path) => [
              path,
              `Text of ${path}`,
            ]),
          ]),
        );
        const files = isWrapped ? within("repo-main", own) : own;
        const { project, plugin, account } = await converted(files);
        expect(errorsOf(project)).toEqual([]);
        expect(plugin.skills).toHaveLength(1 + skills.length + Number(others.includes("commands/go.md")));
        const entries = account.filter(({ kind }) => kind === "file");
        expect(entries.map(({ subject }) => subject).sort()).toEqual(Object.keys(files).sort());
        for (const { subject, fate, output, reasons } of entries) {
          if (fate === "carried")
            expect(Buffer.from(await bytesOf(project.files.get(output)))).toEqual(Buffer.from(files[subject]));
          else expect(wording.reasons(reasons)).toMatch(/\w/);
          expect(project.files.has(output)).toBe(fate !== "leftOut");
        }
      },
    ),
    { numRuns: 60 },
  ));
