import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { limits } from "../spec/limits";
import { wordsOf } from "../syntax/words";

export interface Candidate {
  readonly title: string;
  readonly description: string;
  /** Absent for one of Cowork's own skills. */
  readonly index?: number;
}

export interface Match extends Candidate {
  /** As a share of the best match's score. */
  readonly strength: number;
  /** The request's words that the description shares. */
  readonly words: readonly string[];
}

export interface Estimate {
  readonly matches: readonly Match[];
  /** One of the plugin's skills, and another skill that matches about as well or better. */
  readonly rivals?: readonly [Match, Match];
}

const stopWords = new Set(
  `a an the and or of to in on at for from with by as is are was be it its this that these those i me my we our you your
  please can could would will do does use used when user users says asks ask about what how help want need some any
  el la los las un una unos y o de del en con por para que es este esta mi me se al lo su favor úsala cuando usuario diga
  en et den det de og eller af til på med er jeg min mit vi denne dette kan du mig bruges når brugeren siger
  ユーザー 使い 言 この その これ して ください ます とき した たい`.split(/\s+/),
);

function termOf(word: string): string | undefined {
  const lower = word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]s?$/, "");
  // Short runs of hiragana are particles and endings.
  if (stopWords.has(lower) || /^\p{Script=Hiragana}{1,2}$/u.test(lower)) return undefined;
  const plain = /^\p{Script=Latin}+$/u.test(lower) ? lower.normalize("NFD").replace(/\p{M}/gu, "") : lower;
  return /^[a-z]+$/.test(plain) ? stemmer(plain) : plain;
}

const closeEnough = 0.7;

/** An estimate from shared words alone. Cowork decides with a language model, which also knows synonyms. */
export function requestMatcher(candidates: readonly Candidate[]): (request: string) => Estimate {
  const index = new MiniSearch<{ id: number; text: string }>({
    fields: ["text"],
    tokenize: wordsOf,
    processTerm: termOf,
  });
  index.addAll(
    candidates.map(({ title, description }, id) => ({
      id,
      text: `${title} ${description.slice(0, limits.skillDescription)}`,
    })),
  );

  return (typed) => {
    const request = typed.slice(0, 1_000);
    // Longer words match by their start and with a slip, which stands in for the endings of other languages.
    const results = index.search(request, {
      prefix: (term) => term.length > 4,
      fuzzy: (term) => (term.length > 6 ? 0.2 : false),
    });
    const best = results[0]?.score ?? 1;
    const words = [...new Set(wordsOf(request))];
    const all = results.flatMap(({ id, score, queryTerms }): Match[] => {
      const candidate = candidates[id as number];
      return candidate
        ? [
            {
              ...candidate,
              strength: score / best,
              words: words.filter((word) => queryTerms.includes(termOf(word) ?? "")),
            },
          ]
        : [];
    });
    const own = all.find((match) => match.index !== undefined);
    const rival = all.find((match) => match !== own);
    const compete = own && rival && rival.strength >= own.strength * closeEnough && own.strength >= 0.3;
    return {
      matches: all.filter(({ strength }) => strength >= 0.15).slice(0, 4),
      rivals: compete ? [own, rival] : undefined,
    };
  };
}
