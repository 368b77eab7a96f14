import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listItem, paragraph, table, wordFile } from "../lib/testing/documents";
import { within } from "../lib/testing/layouts";
import { filesWith, noise, numbered, publisher, skillFile, skillText, withSkills } from "../lib/testing/packages";
import { zipOf } from "../lib/testing/raw-zip";
import { writeFolder } from "../lib/testing/write-folder";

/** Another seed gives inputs of the same sizes that nothing was tuned to. */
export const seed = Number(process.env.BENCH_SEED ?? 1);

let state = seed * 7919 + 13;
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const syllables = "an be co de en fi ga hu in jo ka le mi no or pu re sa ti un ve wo st ch".split(" ");
const vocabulary = numbered(20_000, () =>
  numbered(1 + Math.floor(random() * 4), () => syllables[Math.floor(random() * syllables.length)]).join(""),
);
// Common words come often and rare ones seldom, so that it compresses about as prose does.
const word = () => vocabulary[Math.floor(vocabulary.length ** random()) - 1];
const sentence = () => `The ${numbered(6 + Math.floor(random() * 14), word).join(" ")}.`;

export function prose(length) {
  let text = "";
  for (let number = 1; text.length < length; number++) {
    text += `## ${word()} ${number}\n\n${sentence()} ${sentence()} ${sentence()}\n\n1. ${sentence()}\n2. **${word()}** ${sentence()}\n3. ${sentence()}\n\n`;
    if (number % 5 === 0)
      text += `| ${word()} | ${word()} |\n| --- | --- |\n| ${number} | https://${word()}.example.com/${word()} |\n\n`;
  }
  return text.slice(0, length);
}

/** Half of the files are text and half do not compress. `isFaulty` adds faults that "Fix all" mends. */
export function skillFiles({ skills, files, bytes, characters = 6_000 }, isFaulty = false) {
  const entries = numbered(skills, (number) => {
    const name = `skill-${number}`;
    const paths = numbered(
      files,
      (file) => `references/part${isFaulty && file < 3 ? ` (${file})` : `-${file}`}.${file % 2 ? "md" : "pdf"}`,
    );
    const head = skillText({
      name,
      about: `${sentence()} Use when the user says "${word()} ${word()}".`,
      header: isFaulty ? "version: 1\n" : "",
      text: `${paths.map((path) => `- \`${path}\`\n`).join("")}\n`,
    });
    return [
      [`skills/${name}/SKILL.md`, head + prose(characters - head.length)],
      ...paths.map((path) => [
        `skills/${name}/${path}`,
        path.endsWith(".md") ? prose(bytes) : noise(bytes, Math.floor(random() * 1e6)),
      ]),
    ];
  });
  return Object.fromEntries(entries.flat());
}

export const sizes = {
  small: { skills: 3, files: 2, bytes: 5_000 },
  "9 MB": { skills: 10, files: 6, bytes: 156_000 },
  "20 MB": { skills: 20, files: 2, bytes: 520_000 },
  "200 MB": { skills: 20, files: 20, bytes: 520_000 },
};

export function coworkPackage(skills, manifest = {}) {
  const names = Object.keys(skills).flatMap((path) => /^skills\/(.*)\/SKILL\.md$/.exec(path)?.[1] ?? []);
  return filesWith({
    manifest: { ...withSkills(names).manifest, ...manifest },
    files: { [skillFile]: undefined, ...skills },
  });
}

export function otherToolsPlugin(skills, name = "bench-plugin") {
  return {
    ".claude-plugin/plugin.json": JSON.stringify({
      name,
      version: "1.0.0",
      description: sentence(),
      author: { name: "Legal team" },
      homepage: publisher.websiteUrl,
    }),
    ".mcp.json": JSON.stringify({ mcpServers: { cases: { type: "http", url: "https://mcp.example.com/mcp" } } }),
    ...skills,
  };
}

export function marketplace(count) {
  const plugins = numbered(count, (number) => ({ name: `plugin-${number}`, source: `./plugin-${number}` }));
  const filesOf = ({ name }) =>
    within(name, {
      ...otherToolsPlugin(skillFiles({ skills: 6, files: 2, bytes: 8_000 }, true), name),
      "commands/sum-up.md": `${sentence()} $ARGUMENTS`,
    });
  return Object.assign({ ".claude-plugin/marketplace.json": JSON.stringify({ plugins }) }, ...plugins.map(filesOf));
}

export function wordDocument(pages) {
  const page = (number) => [
    paragraph(`${word()} ${number}`, "Heading2"),
    ...numbered(8, () => paragraph(`${sentence()} ${sentence()}`)),
    ...numbered(6, () => listItem(sentence())),
    table(numbered(4, () => numbered(3, word))),
  ];
  return wordFile([paragraph("Handbook", "Title"), ...numbered(pages, page).flat()]);
}

export const folder = mkdtempSync(join(tmpdir(), "cowork-studio-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const made = new Map();

/** The path of an input, which is made the first time that it is asked for. */
export function input(name, make) {
  if (!made.has(name)) {
    const content = make();
    made.set(name, join(folder, name));
    if (content instanceof Uint8Array) writeFileSync(join(folder, name), content);
    else writeFolder(join(folder, name), content);
  }
  return made.get(name);
}

export const packageZip = (size) => input(`${size}.zip`, () => zipOf(coworkPackage(skillsOf(size))));
export const pluginFolder = (size) => input(size, () => otherToolsPlugin(skillsOf(size)));
export const marketplaceZip = (count) => input(`market-${count}.zip`, () => zipOf(marketplace(count)));
export const wordPath = (pages) => input(`${pages}-pages.docx`, () => wordDocument(pages));

const skillSets = new Map();
export const skillsOf = (size) => skillSets.get(size) ?? skillSets.set(size, skillFiles(sizes[size])).get(size);
