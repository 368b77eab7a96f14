import type { Answers, ServerAnswer } from "../core/convert/answers";
import { filledPublisher } from "../core/convert/convert-cowork";
import { statedPublisher } from "../core/convert/convert-listing";
import type { Conversion } from "../core/convert/convert-plugin";
import { DropIndex } from "../core/convert/drop-index";
import type { Survey } from "../core/convert/survey";
import { type Publisher, publisherKeys } from "../core/edits/new-project";
import type { AccountEntry } from "../core/files/notes";

/** What the user has said about one plugin of a drop. */
export interface PluginChoices {
  readonly isChosen: boolean;
  readonly servers: ReadonlyMap<string, ServerAnswer>;
  /** The files of the skills that were unticked. */
  readonly leftOut: ReadonlySet<string>;
}

export const firstChoices: PluginChoices = { isChosen: true, servers: new Map(), leftOut: new Set() };

export interface SuggestedPublisher {
  readonly publisher: Publisher;
  /** The fields on which the plugins differ. Left blank, they stay as each plugin has them. */
  readonly varies: ReadonlySet<keyof Publisher>;
  /** For a plugin that says nothing in such a field. */
  readonly fallback: Partial<Publisher>;
}

/** What the source says of its publisher, where all of its plugins agree, and the remembered publisher for the rest. */
export function suggestedPublisher({ whole, plugins }: Survey, remembered: Publisher): SuggestedPublisher {
  const drop = new DropIndex(whole.files);
  const stated = plugins.map((found) =>
    found.format === "cowork" ? filledPublisher(drop.object(found.manifestFiles[0] ?? "")) : statedPublisher(found),
  );
  const publisher = { ...remembered };
  const varies = new Set<keyof Publisher>();
  for (const key of publisherKeys) {
    const values = new Set(stated.map((one) => one[key]));
    const [first] = values;
    if (values.size > 1) varies.add(key);
    publisher[key] = varies.has(key) ? "" : first || remembered[key];
  }
  return { publisher, varies, fallback: Object.fromEntries(Array.from(varies, (key) => [key, remembered[key]])) };
}

/** By the index of each chosen plugin. */
export function answersFor(
  { plugins }: Survey,
  choices: readonly PluginChoices[],
  publishers: Pick<Answers, "publisher" | "fallbackPublisher">,
): Map<number, Answers> {
  return new Map(
    plugins.flatMap(({ skills }, index) => {
      const { isChosen, servers, leftOut } = choices[index] ?? firstChoices;
      const kept = new Set(skills.map(({ file }) => file).filter((file) => !leftOut.has(file)));
      return isChosen ? [[index, { ...publishers, servers, skills: kept }]] : [];
    }),
  );
}

/** A lone plugin's account takes in the rest of the drop, so that it is complete when it is read later. */
export function withLeftovers({ packages, account }: Conversion, leftovers: readonly AccountEntry[]): Conversion {
  const whole = [...account, ...leftovers];
  return { account: whole, packages: packages.map((project) => ({ ...project, notes: { account: whole } })) };
}
