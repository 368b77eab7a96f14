import { textContent } from "../core/files/content";
import { contentFromBytes } from "../core/files/read-content";
import { paint } from "../core/pictures/pixels";
import { encodePng } from "../core/pictures/png";
import { withValueAt } from "../core/syntax/json";

export const png = (width, height = width, colourAt = (x) => [255, 255, 255, x > width / 2 ? 255 : 0]) =>
  encodePng(paint(width, height, colourAt));

/** Bytes that are not text and do not compress. */
export function noise(size, seed = 1) {
  const words = new Uint32Array(Math.ceil(size / 4));
  for (let index = 0, state = seed * 2654435761 + 1; index < words.length; index++) {
    state ^= state << 13;
    state ^= state >>> 17;
    words[index] = state ^= state << 5;
  }
  return new Uint8Array(words.buffer, 0, size).fill(255, 0, 1);
}

export const publisher = {
  name: "Legal team",
  websiteUrl: "https://example.com",
  privacyUrl: "https://example.com/privacy",
  termsOfUseUrl: "https://example.com/terms",
};

export const description = 'Reviews a contract for risky clauses. Use when the user says "review this contract".';
export const body =
  "## Steps\n\n1. Read the contract.\n2. List the risky clauses.\n\n## Result\n\nA table of clauses.\n";

export const skillText = ({ name = "review", header = "", text = body, about = description } = {}) =>
  `---\nname: ${name}\ndescription: ${about}\n${header}---\n\n${text}`;

export const registrationId = btoa("3f2a9c1e-7b4d-4e8a-9c2f-5d6e7a8b9c0d##9d8c7b6a-5e4f-4a3b-8c2d-1e0f9a8b7c6d");

export const connector = (server = {}, fields = {}) => ({
  id: "legal-cases",
  displayName: "Cases",
  toolSource: {
    remoteMcpServer: { mcpServerUrl: "https://mcp.example.com/mcp", authorization: { type: "None" }, ...server },
  },
  ...fields,
});

export const skillFile = "skills/review/SKILL.md";

const icons = { "color.png": png(192), "outline.png": png(32) };

/** The manifest of a valid package, with values set at dotted paths. Undefined removes one. */
export function manifestWith(changes = {}) {
  const valid = {
    manifestVersion: "1.29",
    version: "1.0.0",
    id: "5b1e6f0a-2c3d-4e5f-8a9b-0c1d2e3f4a5b",
    developer: publisher,
    name: { short: "Contract helper", full: "Contract helper for the legal team" },
    description: { short: "Reviews contracts", full: "Reviews contracts against our playbook." },
    icons: { color: "color.png", outline: "outline.png" },
    accentColor: "#4F46E5",
    agentSkills: [{ folder: "./skills/review" }],
  };
  const pathOf = (dotted) => dotted.split(".").map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  return Object.entries(changes).reduce((manifest, [path, value]) => withValueAt(manifest, pathOf(path), value), valid);
}

/** The files of a valid package, as texts and bytes. A file given as undefined is left out. */
export function filesWith({ manifest = {}, skill = skillText(), files = {} } = {}) {
  const all = {
    "manifest.json": JSON.stringify(manifestWith(manifest), null, 2),
    ...icons,
    [skillFile]: skill,
    ...files,
  };
  return Object.fromEntries(Object.entries(all).filter(([, content]) => content !== undefined));
}

export function treeOf(files) {
  return new Map(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === "string" ? textContent(content) : contentFromBytes(path, new Uint8Array(content)),
    ]),
  );
}

export const packageWith = (changes = {}) => ({ files: treeOf(filesWith(changes)), zipFaults: [] });

/** A valid package whose one skill has these companion files and mentions none of them. */
export const packageWithCompanions = (companions, skill = skillText()) =>
  packageWith({
    skill,
    files: Object.fromEntries(Object.entries(companions).map(([name, content]) => [`skills/review/${name}`, content])),
  });

export const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

export function withSkills(names, textOf = (name) => skillText({ name })) {
  return {
    manifest: { agentSkills: names.map((name) => ({ folder: `./skills/${name}` })) },
    files: {
      [skillFile]: undefined,
      ...Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, textOf(name)])),
    },
  };
}

// Put together here, so that no scanner takes this file for a leak.
export const token = ["ghp", "R7tK2mQ9xLp4Vn8Zc3Bw6Hy1Df5Gs0JaE9uT"].join("_");
