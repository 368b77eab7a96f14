import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { procedure } from "../lib/testing/documents";
import { claudePlugin } from "../lib/testing/layouts";
import { filesWith, skillFile, skillText, token } from "../lib/testing/packages";
import { zipOf } from "../lib/testing/raw-zip";
import { writeFolder } from "../lib/testing/write-folder";
import { unzipped } from "./actions";
import { command, expect, test } from "./studio";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: "utf8" });
const folderOfFiles = (files, name = "source") => writeFolder(test.info().outputPath(name), files);
const publisherFlags = [
  "--developer-name",
  "Legal team",
  "--website-url",
  "example.com",
  "--privacy-url",
  "example.com/privacy",
  "--terms-url",
  "example.com/terms",
];

function convert(source, ...flags) {
  const output = test.info().outputPath("out");
  return {
    ...run("convert", source, "--output", output, ...flags),
    output,
    written: existsSync(output) ? readdirSync(output) : [],
  };
}

test("check exits 0 for a ready folder or zip", () => {
  for (const path of [
    folderOfFiles(filesWith()),
    join(folderOfFiles({ "a.zip": zipOf(filesWith()) }, "zips"), "a.zip"),
  ]) {
    expect(run("check", path)).toMatchObject({ status: 0, stdout: "Ready to upload.\n" });
  }
});

test("check exits 1 with findings, as JSON too, and echoes no secret or control character", () => {
  const folder = folderOfFiles(
    filesWith({ skill: skillText({ name: "other", text: token }), files: { "a\x1b[31m.txt": "" } }),
  );
  const [plain, json] = [run("check", folder), run("check", folder, "--json")];
  expect([plain.status, json.status]).toEqual([1, 1]);
  expect(JSON.parse(json.stdout).ready).toBe(false);
  expect(JSON.parse(json.stdout).findings).toContainEqual({
    code: "skill-name-mismatch",
    platformCode: "ASKILL-P006",
    severity: "error",
    file: skillFile,
    line: 2,
    message: expect.any(String),
  });
  for (const unwanted of [token, "\x1b"]) expect(plain.stdout + json.stdout).not.toContain(unwanted);
});

test("what cannot be judged exits 2", () => {
  const folder = folderOfFiles({ "cut.zip": zipOf(filesWith()).subarray(0, 300) });
  expect(run("check", join(folder, "cut.zip"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cut short"),
  });
  for (const args of [["check", join(folder, "none")], ["check"], ["--port", "x"], ["nonsense"]])
    expect(run(...args).status).toBe(2);
  expect(run("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(run("check", "--help").status).toBe(0);
});

test("convert writes a ready package, overwrites nothing unasked and follows no link out", async () => {
  const source = folderOfFiles(claudePlugin());
  symlinkSync(
    join(folderOfFiles({ "private.md": "Private" }, "outside"), "private.md"),
    join(source, "skills/review/notes.md"),
  );
  writeFolder(source, { "common/rates.md": "Rates" });
  symlinkSync("../../common", join(source, "skills/review/references"));
  symlinkSync("..", join(source, "skills/review/loop"));
  const { status, stdout, output, written } = convert(source, ...publisherFlags);
  expect([status, written]).toEqual([0, ["my-plugin.zip"]]);
  expect(stdout).toContain("notes.md: It is a link");
  expect(Object.keys(await unzipped(readFileSync(join(output, written[0]))))).toEqual([
    "color.png",
    "manifest.json",
    "outline.png",
    skillFile,
    "skills/review/references/rates.md",
  ]);
  expect(run("check", join(output, written[0])).status).toBe(0);
  expect(convert(source, ...publisherFlags)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(convert(source, ...publisherFlags, "--force").status).toBe(0);
});

test("convert writes no package that has errors", () => {
  const { status, stdout, written } = convert(folderOfFiles(claudePlugin()), "--json");
  expect([status, written, JSON.parse(stdout).ready]).toEqual([1, [], false]);
});

test("convert takes a Word file, and writes another tool's format", async () => {
  const { status, output } = convert(join(folderOfFiles({ "a.docx": procedure }), "a.docx"), "--to", "claude-plugin");
  expect(status).toBe(0);
  expect(Object.keys(await unzipped(readFileSync(join(output, "month-end-close.zip"))))).toEqual(
    expect.arrayContaining([".claude-plugin/plugin.json", "skills/month-end-close/SKILL.md"]),
  );
});

test("the server sends a strict policy, which the pages carry too", async ({ request }) => {
  for (const page of ["/", "/inspect", "/build", "/rules"]) {
    const response = await request.get(page);
    for (const policy of [
      response.headers()["content-security-policy"],
      /http-equiv="Content-Security-Policy" content="([^"]*)"/.exec(await response.text())[1],
    ]) {
      expect(policy).toMatch(/^default-src 'none'; script-src 'self'( 'sha256-\S+')+;.*connect-src 'self';/);
      expect(policy).not.toContain("unsafe-eval");
    }
  }
  expect((await request.get("/..%2Fpackage.json")).status()).toBe(404);
  expect(await (await request.get("/licences.txt")).text()).toMatch(/^monaco-editor .*\(MIT\)$/m);
});
