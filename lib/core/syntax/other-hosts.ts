import { baseName } from "../files/paths";
import { type Span, spanOfMatch } from "./positions";

/** Wording that means something in another tool, or on one person's computer, and nothing in Cowork. */
const wordings = {
  arguments: {
    pattern: /`\$ARGUMENTS`|@?\$ARGUMENTS\b(?:\[\d+])?/g,
    // After a command's name it is a slot in a usage line, not part of a sentence.
    reworded: (_found: string, offset: number, text: string): string =>
      /(^|[\s`])\/[\w:-]+ $/.test(text.slice(Math.max(0, offset - 100), offset))
        ? "<the user's request>"
        : "the user's request",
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
  return text.replace(wordings[kind].pattern, wordings[kind].reworded);
}
