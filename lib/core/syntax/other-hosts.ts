import { baseName } from "../files/paths";
import { mapProseAndCode } from "./code-fences";
import { type Span, spanOfMatch } from "./positions";

const valueSlot = (number: number | string): string => `<value ${number} of the request>`;

/** Wording that means something in another tool, or on one person's computer, and nothing in Cowork. */
const wordings = {
  arguments: {
    pattern: /`\$ARGUMENTS`|@?\$ARGUMENTS\b(?:\[\d+])?/g,
    reworded: (found: string, offset: number, text: string): string => {
      const index = /\d+/.exec(found)?.[0];
      if (index !== undefined) return valueSlot(Number(index) + 1);
      // After a command's name it is a slot in a usage line, not part of a sentence.
      return /(^|[\s`])\/[\w:-]+ $/.test(text.slice(Math.max(0, offset - 100), offset))
        ? "<the user's request>"
        : "the user's request";
    },
  },
  pluginRoot: {
    pattern: /\$\{?(?:CLAUDE_|CURSOR_)?(?:PLUGIN_ROOT|SKILL_DIR)\b}?\/?/g,
    reworded: (): string => "",
  },
  // Struck-through text has its two tildes at both ends.
  category: {
    pattern:
      /(?<![~\S])~~(?![^~\n]{0,200}[^\s~(*`/]~~)[A-Za-z][\w-]*|(?<=[(*`/[])~~(?![^~\n]{0,200}[^\s~(*`/]~~)[A-Za-z][\w-]*/g,
    reworded: (found: string): string => found.slice(2),
  },
  localPath: {
    pattern: /(?<![\w./:~-])(?:\/(?:Users|home)\/[\w.-]+\/|[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2}|~\/)[\w.\\/-]*\w/g,
    reworded: (found: string): string => baseName(found.replaceAll("\\", "/")),
  },
};

export type HostWording = keyof typeof wordings;

export function otherHostWordings(text: string): { kind: HostWording; found: string; span: Span }[] {
  return (Object.keys(wordings) as HostWording[]).flatMap((kind) => {
    const first = text.matchAll(wordings[kind].pattern).next().value;
    return first ? [{ kind, found: first[0], span: spanOfMatch(first) }] : [];
  });
}

export function reworded(text: string, kind: HostWording): string {
  const { pattern, reworded: words } = wordings[kind];
  if (kind !== "arguments") return text.replace(pattern, words);
  // In a shell, an apostrophe would open a quotation.
  const inCode = (code: string): string =>
    code.replace(pattern, (found) => (found.includes("[") ? words(found, 0, "") : "<the request>"));
  return mapProseAndCode(text, (prose) => prose.replace(pattern, words), inCode);
}

/** What only a command has: numbered values, and shell output that is pasted in. Elsewhere "$1" is a price. */
export function rewordedCommand(text: string): string {
  const inProse = (prose: string): string =>
    prose
      .replace(/(?<![@\w{])\$([1-9])(?!\w|[.,]\d)/g, (_found, number: string) => valueSlot(number))
      .replace(/(?<=^|\s)!(?=`[^`\n]+`)/g, "the output of ");
  return mapProseAndCode(text, inProse, (code) => code);
}
