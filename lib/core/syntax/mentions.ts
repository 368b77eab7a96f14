import { memoize } from "../files/memoize";
import { baseName, folderOf, isInside, relativePath } from "../files/paths";
import type { Span } from "./positions";

/** From each way of writing a name to what it becomes. */
export type Respellings = ReadonlyMap<string, string>;

export function encodeLink(path: string): string {
  return path.replace(/[ ()]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

// Japanese puts no space around a name, so only Latin letters count as continuing one.
const namePart = String.raw`[\p{Script=Latin}\d_-]`;
const startsName = new RegExp(String.raw`(?<!(?:${namePart}|\.)\/?)|(?<=(?<!${namePart}|[./])\.\/)`, "uy");
const endsName = new RegExp(String.raw`(?!\.?${namePart})`, "uy");

function holdsAt(edge: RegExp, text: string, offset: number): boolean {
  edge.lastIndex = offset;
  return edge.test(text);
}

/** Where the spellings stand as whole names, the longest first at each place. A pattern for each would be slow to compile. */
function mentionsIn(text: string, spellings: Iterable<string>): Span[] {
  const spans: Span[] = [];
  for (const spelling of spellings) {
    for (let start = spelling ? text.indexOf(spelling) : -1; start >= 0; start = text.indexOf(spelling, start + 1)) {
      const end = start + spelling.length;
      if (holdsAt(startsName, text, start) && holdsAt(endsName, text, end)) spans.push({ start, end });
    }
  }
  return spans.sort((a, b) => a.start - b.start || b.end - a.end);
}

const withEncodedForms = memoize((respellings: Respellings): Respellings => {
  const all = new Map<string, string>();
  for (const [from, to] of respellings) {
    const whole = from.toWellFormed();
    for (const encoded of [encodeLink(from), encodeURI(whole), encodeLink(encodeURI(whole))]) {
      all.set(encoded, encodeLink(to));
    }
    for (const form of [from, from.normalize("NFC"), from.normalize("NFD")]) all.set(form, to);
  }
  return all;
});

export function isMentioned(text: string, spellings: readonly string[]): boolean {
  const forms = withEncodedForms(new Map(spellings.map((spelling) => [spelling, spelling])));
  return mentionsIn(text, forms.keys()).length > 0;
}

export function respell(text: string, respellings: Respellings): string {
  const forms = withEncodedForms(respellings);
  let [result, done] = ["", 0];
  for (const { start, end } of mentionsIn(text, forms.keys())) {
    if (start < done) continue;
    const replacement = forms.get(text.slice(start, end)) ?? "";
    // A space would end the destination of a Markdown link.
    const inLink = /\]\((\.\/)?$/.test(text.slice(Math.max(0, start - 4), start));
    result += text.slice(done, start) + (inLink ? encodeLink(replacement) : replacement);
    done = end;
  }
  return result + text.slice(done);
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
