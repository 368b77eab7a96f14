import { newSkillHeader } from "../edits/skill-edits";
import { splitExtension } from "../files/paths";
import { limits } from "../spec/limits";
import { freeName, nameFromTitle } from "../spec/skill-names";
import { shortened } from "../syntax/shorten";

// About the hundred tokens that are advised for what is always loaded.
const openingLength = 320;

const plain = (markdown: string): string =>
  markdown
    .replace(/!?\[([^\]]*)]\([^)]*\)/g, "$1")
    .replace(/(?<!\\)[*`]/g, "")
    .replace(/\\(.)/g, "$1")
    .replace(/\s+/g, " ")
    .trim();

/** The whole document becomes the instructions. Its title and opening suggest the name and the description. */
export function skillFromDocument(
  markdown: string,
  fileName: string,
  taken: ReadonlySet<string>,
  attached: readonly string[],
): { name: string; title: string; text: string } {
  const blocks = markdown
    .slice(0, 20_000)
    .trim()
    .split(/\n\s*\n/)
    .filter((block) => !block.startsWith("!["));
  const [firstLine = "", ...sameBlock] = blocks[0]?.split("\n") ?? [];
  const heading = plain(firstLine.replace(/^#+ /, ""));
  const isTitle =
    heading !== "" &&
    (firstLine.startsWith("#") ||
      (heading.length <= 80 && /^[*\p{L}\p{N}]/u.test(firstLine) && !/^\d+[.)]|[.。:]$/.test(heading)));
  const [stem] = splitExtension(fileName);
  const title = shortened(isTitle ? heading : stem.replace(/[-_]+/g, " "), limits.fullName);
  const name = freeName(nameFromTitle(title) || nameFromTitle(stem) || "procedure", (candidate) =>
    taken.has(candidate),
  );

  const paragraphs = (isTitle ? [sameBlock.join("\n"), ...blocks.slice(1)] : blocks)
    .filter((block) => /^(\*\*)?\p{L}/u.test(block))
    .map(plain);
  // A date or an author under the title says nothing of the job.
  const opening =
    paragraphs.slice(0, 4).find((paragraph) => /[.!?]$|\p{Ll}{3}[.!?] |。/u.test(paragraph)) ?? paragraphs[0] ?? title;
  const header = newSkillHeader({ title, name }, shortened(opening, openingLength));
  const mentions =
    attached.length > 0 ? `\n\n## Reference files\n\n${attached.map((file) => `- \`${file}\``).join("\n")}` : "";
  return { name, title, text: `${header}${markdown.trim()}${mentions}\n` };
}
