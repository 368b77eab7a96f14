import { baseName, folderOf, isInside, relativePath } from "../files/paths";

/** From each way of writing a name to what it becomes. */
export type Respellings = ReadonlyMap<string, string>;

const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

export function encodeLink(path: string): string {
  return path.replace(/[ ()]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

// Japanese puts no space around a name, so only Latin letters count as continuing one.
const namePart = String.raw`[\p{Script=Latin}\d_-]`;
const before = String.raw`(?<!(?:${namePart}|\.)\/?)|(?<=(?<!${namePart}|[./])\.\/)`;
const after = String.raw`(?!\.?${namePart})`;

function mentionPattern(spellings: Iterable<string>): RegExp {
  const longestFirst = [...spellings].sort((a, b) => b.length - a.length).map(escapePattern);
  // The name is matched before its surroundings are looked at, which is many times faster.
  const any = `(?:${longestFirst.join("|")})`;
  return new RegExp(`(?=${any})(?:${before})${any}${after}`, "gu");
}

function withEncodedForms(respellings: Respellings): Respellings {
  const all = new Map<string, string>();
  for (const [from, to] of respellings) {
    const whole = from.toWellFormed();
    for (const encoded of [encodeLink(from), encodeURI(whole), encodeLink(encodeURI(whole))]) {
      all.set(encoded, encodeLink(to));
    }
    for (const form of [from, from.normalize("NFC"), from.normalize("NFD")]) all.set(form, to);
  }
  return all;
}

export function isMentioned(text: string, spellings: readonly string[]): boolean {
  const forms = withEncodedForms(new Map(spellings.map((spelling) => [spelling, spelling])));
  const present = [...forms.keys()].filter((form) => text.includes(form));
  return present.length > 0 && mentionPattern(present).test(text);
}

export function respell(text: string, respellings: Respellings): string {
  const forms = withEncodedForms(respellings);
  const present = [...forms.keys()].filter((form) => text.includes(form));
  if (present.length === 0) return text;
  return text.replace(mentionPattern(present), (found, offset: number) => {
    const replacement = forms.get(found) ?? found;
    // A space would end the destination of a Markdown link.
    const inLink = /\]\((\.\/)?$/.test(text.slice(Math.max(0, offset - 4), offset));
    return inLink ? encodeLink(replacement) : replacement;
  });
}

export interface FileMove {
  readonly from: string;
  readonly to: string;
  /** The folder of the skill that holds the file. */
  readonly skillFolder: string;
  /** Whether the file's bare name can mean no other file of that skill. */
  readonly nameIsUnique: boolean;
}

/** The ways in which the file at `reader` may refer to a file that moves. */
export function respellingsFor(reader: string, move: FileMove): [string, string][] {
  const { from, to, skillFolder } = move;
  const sameSkill = isInside(reader, skillFolder);
  const folders = sameSkill ? ["", skillFolder, folderOf(reader)] : ["", folderOf(reader)];
  const byPath = folders.map((folder): [string, string] => [relativePath(folder, from), relativePath(folder, to)]);
  const byName: [string, string][] = sameSkill && move.nameIsUnique ? [[baseName(from), baseName(to)]] : [];
  // A bare word such as "LICENSE" or "notes" is prose more often than it is a file.
  return [...byName, ...byPath].filter(([old, now]) => old !== now && /[./]/.test(old));
}
