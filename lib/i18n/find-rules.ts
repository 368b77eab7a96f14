import MiniSearch from "minisearch";
import { catalogue, type RuleCode } from "../core/rules/catalogue";
import { wordsOf } from "../core/syntax/words";
import type { Wording } from "./wording";

/** Microsoft's messages vary in what they quote, so quoted values and punctuation are not compared. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** Makes a search for the rules behind a pasted error, a code or a few words, the likeliest first. */
export function ruleFinder(wording: Wording): (query: string) => RuleCode[] {
  const index = new MiniSearch<{ id: RuleCode; name: string; text: string }>({
    fields: ["name", "text"],
    tokenize: wordsOf,
  });
  index.addAll(
    catalogue.map(({ code, reportedAs = [] }) => {
      const { name, why, remedy } = wording.rule(code);
      return {
        id: code,
        name: `${name} ${code.replaceAll("-", " ")}`,
        text: `${why} ${remedy} ${reportedAs.join(" ")}`,
      };
    }),
  );
  return (query) => {
    const pasted = ` ${plain(query.slice(0, 5_000))} `;
    const holds = (words: string | undefined): boolean => words !== undefined && pasted.includes(` ${plain(words)} `);
    const byCode = catalogue.filter(
      ({ code, platformCode }) => query.includes(code) || holds(platformCode?.replace("ASKILL-", "")),
    );
    const byReport = catalogue.filter(({ reportedAs }) => reportedAs?.some(holds));
    const exact = byCode.length > 0 ? byCode : byReport;
    if (exact.length > 0) return exact.map(({ code }) => code);
    const results = index.search(pasted, { boost: { name: 2 }, prefix: (word) => word.length > 3 });
    return results
      .filter(({ score }) => score >= (results[0]?.score ?? 0) / 4)
      .slice(0, 12)
      .map(({ id }) => id as RuleCode);
  };
}
