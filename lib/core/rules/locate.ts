import type { Content, FileTree } from "../files/content";
import { memoize } from "../files/memoize";
import { skillDocumentOf } from "../plugin/parsed-file";
import { skillFileName } from "../spec/skill-names";
import { spanOfField } from "../syntax/frontmatter";
import { spansInJson } from "../syntax/json";
import { positionsIn, type Span } from "../syntax/positions";
import type { Place } from "./finding";

const jsonSpans = memoize(({ text = "" }: Content) => spansInJson(text));
const positions = memoize(({ text = "" }: Content) => positionsIn(text));

/** The stretch of its file's text that a place means. */
export function spanOf(files: FileTree, { file = "", path, span }: Place): Span | undefined {
  const content = files.get(file);
  if (span || !path || content?.text === undefined) return span;
  const document = file.endsWith(`/${skillFileName}`) ? skillDocumentOf(content) : undefined;
  return document ? spanOfField(document, path.map(String)) : jsonSpans(content)(path);
}

export function lineOf(files: FileTree, place: Place): number | undefined {
  const content = files.get(place.file ?? "");
  const span = spanOf(files, place);
  return place.line ?? (span && content && positions(content)(span.start).line);
}
