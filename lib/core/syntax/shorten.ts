/** The start of a text that fits, ending at a sentence if one is near, else at a word; and what is left. */
export function splitToFit(text: string, limit: number): [kept: string, rest: string] {
  if (text.length <= limit) return [text, ""];
  for (const granularity of ["sentence", "word", "grapheme"] as const) {
    // A little past the limit, so that the segmenter sees whether the last segment ends there.
    const segments = new Intl.Segmenter("en", { granularity }).segment(text.slice(0, limit + 40));
    const end = segments.containing(limit)?.index ?? 0;
    if (end >= limit / 3) return [text.slice(0, end).trimEnd(), text.slice(end).trimStart()];
  }
  return [text.slice(0, limit).toWellFormed(), text.slice(limit).toWellFormed()];
}

export function shortened(text: string, limit: number): string {
  const [kept, rest] = splitToFit(text, limit);
  return rest ? kept.replace(/[\s,;:(–—-]+$/, "") : kept;
}
