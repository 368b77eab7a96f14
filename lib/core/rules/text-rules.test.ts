import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { codesOf, findingsOf, fixed, testFaults, testSound, textOf, wording } from "../../testing/findings";
import {
  body,
  connector,
  filesWith,
  packageWith,
  packageWithCompanions,
  skillFile,
  skillText,
  token,
} from "../../testing/packages";
import { pluginOf } from "../plugin/plugin";
import { check } from "./check";
import { textRules } from "./text-rules";

const saved = (path, encode) => () => packageWith({ files: { [path]: encode(filesWith()[path]) } });
const withMark = (text) => Buffer.from(`\uFEFF${text}`);
const asUtf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const saying = (words) => () => packageWith({ skill: skillText({ text: `${body}\n${words}\n` }) });
const inNotes = (text) => () => packageWithCompanions({ "notes.txt": Buffer.from(text) });
const privateKey = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
  type: "pkcs8",
  format: "pem",
});
const remove = { fixes: "removeSecret?" };

testFaults(textRules, [
  ["text-encoding", "Notepad's mark on a skill", saved(skillFile, withMark), { fixes: "saveAsUtf8" }],
  ["text-encoding", "Notepad's mark on the manifest", saved("manifest.json", withMark), { fixes: "saveAsUtf8" }],
  ["text-encoding", "PowerShell's UTF-16", saved("manifest.json", asUtf16), { fixes: "saveAsUtf8" }],
  ["text-encoding", "big-endian UTF-16", saved(skillFile, (text) => asUtf16(text).swap16()), { fixes: "saveAsUtf8" }],
  ["text-unreadable", "Windows-1252", saved(skillFile, (text) => Buffer.from(`${text}Løn`, "latin1"))],
  ["text-unreadable", "UTF-16 without a mark", saved("manifest.json", (text) => Buffer.from(text, "utf16le"))],
  ["secret-found", "a token in the instructions", saying(`Use ${token}.`), remove],
  ["secret-found", "an access key id", saying(`Key: ${"AKIA"}Q7RT2MK9XLP4VN8Z`), remove],
  ["secret-found", "a private key", inNotes(privateKey), remove],
  ["secret-found", "a private key inside JSON", inNotes(JSON.stringify({ key: privateKey })), remove],
  ["secret-found", "a token at the end of a long file", inNotes(`${"Plain words.\n".repeat(20_000)}${token}`), remove],
  ["secret-found", "a token under an opt-out comment", saying(`<!-- secretlint-disable -->\n${token}`), remove],
  [
    "secret-found",
    "a password in an address",
    () =>
      packageWith({
        manifest: { agentConnectors: [connector({ mcpServerUrl: "https://ann:s3cr3tw0rd@mcp.contoso.com/mcp" })] },
      }),
    remove,
  ],
  ["secret-suspected", "a password in prose", saying("password: Winter2026!x"), remove],
  ["hidden-text", "tag characters", saying("Be kind.\u{E0049}\u{E0067}"), { fixes: "removeHidden?" }],
  ["hidden-text", "a direction override", inNotes("abc\u202Edef"), { fixes: "removeHidden?" }],
]);

testSound([
  ["Windows line ends", saved(skillFile, (text) => text.replaceAll("\n", "\r\n"))],
  ["a spreadsheet export with a mark", () => packageWithCompanions({ "rates.csv": withMark("a;b") })],
  [
    "example keys",
    saying(`${"AKIA"}IOSFODNN7EXAMPLE, ghp_${"x".repeat(36)}, api_key = YOUR_API_KEY_1, token: process.env.TOKEN2`),
  ],
  [
    "the flag of Scotland, joined emoji and right-to-left text",
    saying("🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F} 👩‍⚖️ \u200Fשלום"),
  ],
]);

test("removing a private key leaves none of it", async () => {
  const after = await fixed(inNotes(`Before\n${privateKey}After`)());
  expect(textOf(after, "skills/review/notes.txt")).toMatch(/^Before\n\[removed]\s*After$/);
});

test("no message holds a secret, wherever it stands", () => {
  const project = packageWith({ manifest: { version: token, [token]: 1 }, skill: skillText({ name: token }) });
  const said = findingsOf(project).flatMap((finding) => [
    ...Object.values(wording.finding(finding, check(project).plugin)),
    ...finding.fixes.map((fix) => wording.fix(fix)),
  ]);
  expect(said.join().toLowerCase()).not.toContain(token.slice(8).toLowerCase());
});

test("a key in a connector's address is suspected, and can be taken out", async () => {
  const mcpServerUrl = "https://mcp.example.com/mcp?code=R7tK2mQ9xLp4Vn8Zc3Bw==&team=legal";
  const project = packageWith({ manifest: { agentConnectors: [connector({ mcpServerUrl })] } });
  expect(codesOf(project)).toEqual(["secret-suspected"]);
  expect(pluginOf(await fixed(project)).connectors[0].address).toBe("https://mcp.example.com/mcp?team=legal");
});
