import { expect, test } from "vitest";
import { bytesOfTree, converted } from "../../testing/conversions";
import { codesOf, fixed } from "../../testing/findings";
import { claudePlugin } from "../../testing/layouts";
import {
  body,
  description,
  numbered,
  packageWith,
  packageWithCompanions,
  skillFile,
  skillText,
  token,
} from "../../testing/packages";
import { pluginOf } from "../plugin/plugin";
import { bodyOf } from "../plugin/skill";
import { exportPlugin } from "./export-plugin";

const namesIn = ({ companions }) => companions.map(({ name }) => name);
const saying = (text, files) => converted(claudePlugin({ [skillFile]: skillText({ text }), ...files }));

test("files that hold passwords as a rule are never shipped, hidden or linked", async () => {
  const hidden = Object.fromEntries(
    [".envrc", ".pgpass", ".git-credentials", ".dev.vars"].map((name) => [`skills/review/${name}`, "Horse"]),
  );
  const linked = {
    "settings.json": '{"env":{"DB":"Horse"}}',
    "config/servers.json": '{"s":{"url":"https://example.com","headers":{"X-Key":"Horse"}}}',
  };
  const { project } = await saying("See [a](../../settings.json) and [b](../../config/servers.json).", {
    ...hidden,
    ...linked,
  });
  expect(JSON.stringify([...project.files])).not.toContain("Horse");
});

test("a token is found in text that is not UTF-8, and the file can be left out", async () => {
  const project = packageWithCompanions({ "rates.csv": Buffer.from(`Løn;${token}`, "latin1") });
  expect([codesOf(project), codesOf(await fixed(project))]).toEqual([["secret-found"], []]);
});

test("a folder that a skill names, and what a script needs, are copied in", async () => {
  const { plugin, project } = await saying(
    "Read `${CLAUDE_PLUGIN_ROOT}/templates/{type}.md` and `../../common/`. Run ${CLAUDE_PLUGIN_ROOT}/scripts/run.py",
    {
      "templates/nda.md": "",
      "common/a.md": "",
      "scripts/run.py": 'from lib.util import f\nopen(here / "rates.json")',
      "scripts/lib/util.py": "",
      "scripts/rates.json": "{}",
      "scripts/unused.py": "",
    },
  );
  expect(namesIn(plugin.skills[0])).toEqual([
    "references/common/a.md",
    "references/templates/nda.md",
    "scripts/lib/util.py",
    "scripts/rates.json",
    "scripts/run.py",
  ]);
  expect([bodyOf(plugin.skills[0]), codesOf(project)]).toEqual([
    "Read `references/templates/{type}.md` and `references/common/`. Run scripts/run.py",
    [],
  ]);
});

test("a command's variables become words in prose and slots in code", async () => {
  const { plugin } = await converted(
    claudePlugin({
      "commands/z.md":
        "# Z\n\n```sh\nview $ARGUMENTS | awk '{print $1}'\n```\n\nOpen #$1 or $ARGUMENTS[1], for $5.00 or $20.\n\n- Now: !`git status`\n",
    }),
  );
  expect(bodyOf(plugin.skills[1])).toBe(
    "# Z\n\n```sh\nview <the request> | awk '{print $1}'\n```\n\nOpen #<value 1 of the request> or <value 2 of the request>, for $5.00 or $20.\n\n- Now: the output of `git status`\n",
  );
  expect(plugin.skills[1].description).toMatch(/^Open/);
});

test("a header is neither taken from an example nor hidden by a comment above it", async () => {
  const example = "Writes it.\n\n```yaml\ndescription: YOUR TEXT\n```\n";
  const { plugin } = await converted(
    claudePlugin({ "commands/z.md": example, [skillFile]: `<!-- Copyright -->\n${skillText()}` }),
  );
  expect(plugin.skills.map((skill) => [skill.description, bodyOf(skill)])).toEqual([
    [description, `<!-- Copyright -->\n\n${body}`],
    ["Writes it.", example],
  ]);
});

test("merged references are pointed at even when the skill named only their pattern", async () => {
  const { plugin } = await saying(
    "Read `rules/<name>.md`.",
    Object.fromEntries(numbered(25, (number) => [`skills/review/rules/r${number}.md`, "Rule"])),
  );
  expect(bodyOf(plugin.skills[0])).toContain("`rules/combined.md`");
});

test("paths follow a skill to its new folder", async () => {
  const { plugin } = await converted({
    "skills/old_name/SKILL.md": skillText({ text: "Run skills/old_name/x.py" }),
    "skills/old_name/x.py": "",
  });
  expect(bodyOf(plugin.skills[0])).toBe("Run skills/review/x.py");
});

const picking = (name) => ({ name, source: "./", description: name, commands: [`./commands/${name}.md`] });
test.each([
  [
    "a marketplace that picks commands",
    {
      ".claude-plugin/marketplace.json": JSON.stringify({ plugins: ["a", "b"].map(picking) }),
      "commands/a.md": "Do a.",
      "commands/b.md": "Do b.",
    },
    [["a"], ["b"]],
  ],
  [
    "a repository with .claude",
    {
      ".claude/skills/review/SKILL.md": skillText(),
      ".claude/commands/go.md": "Go.",
      ".mcp.json": "{}",
      ".vscode/mcp.json": "{}",
    },
    [["review", "go"]],
  ],
  [
    "a one-file skill beside a folder",
    { "one.md": skillText({ name: "one" }), "review/SKILL.md": skillText() },
    [["review", "one"]],
  ],
  [
    "a skill at the root beside others",
    claudePlugin({ "SKILL.md": skillText({ name: "main" }) }),
    [["review", "main"]],
  ],
  ["another kind of manifest.json", claudePlugin({ "manifest.json": '{"manifestVersion":"0.2"}' }), [["review"]]],
])("no skill is dropped from %s", async (_what, files, names) => {
  const { all, survey } = await converted(files);
  expect(all.map(({ packages }) => pluginOf(packages[0]).skills.map(({ name }) => name))).toEqual(names);
  expect([survey.asPackage, all.flatMap(({ packages }) => codesOf(packages[0]))]).toEqual([undefined, []]);
});

test("a skill outside skills/ comes back from an export to where it was", async () => {
  const original = packageWith({
    manifest: { agentSkills: [{ folder: "custom/review" }] },
    files: { [skillFile]: undefined, "custom/review/SKILL.md": skillText() },
  });
  const { project } = await converted(await bytesOfTree(exportPlugin(pluginOf(original), "open-plugin")), {});
  expect(await bytesOfTree(project.files)).toEqual(await bytesOfTree(original.files));
});
