import type { FileTree } from "../files/content";
import { comparePaths } from "../files/paths";
import { readText } from "../files/read-content";
import { positionsIn, type Span, spanOfMatch } from "../syntax/positions";

export interface SearchHit {
  readonly file: string;
  readonly line: number;
  readonly span: Span;
  /** The match and its surroundings on that line. */
  readonly excerpt: readonly [before: string, match: string, after: string];
}

export const mostHits = 300;
const mostInOneFile = 20;

/** The query is plain text, in any letter case. */
export async function searchFiles(
  files: FileTree,
  query: string,
  isWanted: () => boolean = () => true,
): Promise<SearchHit[]> {
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  const hits: SearchHit[] = [];
  for (const [file, content] of [...files].sort(([a], [b]) => comparePaths(a, b))) {
    if (hits.length >= mostHits || !isWanted()) break;
    const text = (await readText(content)) ?? "";
    const spans: Span[] = [];
    for (const match of text.matchAll(pattern)) if (spans.push(spanOfMatch(match)) === mostInOneFile) break;
    const positionOf = positionsIn(text.slice(0, spans.at(-1)?.start ?? 0));
    for (const span of spans) {
      const before = text.slice(Math.max(0, span.start - 30), span.start).replace(/^.*[\r\n]/s, "");
      const after = text.slice(span.end, span.end + 60).replace(/[\r\n].*/s, "");
      hits.push({
        file,
        span,
        line: positionOf(span.start).line,
        excerpt: [before, text.slice(span.start, span.end), after],
      });
    }
  }
  return hits.slice(0, mostHits);
}
