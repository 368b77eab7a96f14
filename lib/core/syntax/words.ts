const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** The words of a text in any language, those without spaces included. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  // The segmenter's time grows with the square of its input, so it is given short pieces, and no plain word at all.
  for (const [piece] of text.matchAll(/[\p{L}\p{M}\p{N}'’]{1,200}/gu)) {
    if (/^[\p{Script=Latin}\d]+$/u.test(piece)) words.push(piece);
    else for (const { segment, isWordLike } of segmenter.segment(piece)) if (isWordLike) words.push(segment);
  }
  return words;
}
