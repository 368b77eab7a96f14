import type { Edit } from "../edits/edit";
import type { Content } from "../files/content";
import type { Project } from "../files/project";
import type { Pixels } from "../pictures/pixels";
import type { Args } from "./finding";

export type FixLabel =
  | "liftFolder"
  | "useSlashes"
  | "leaveOut"
  | "keepCopy"
  | "renameTo"
  | "rename"
  | "saveAsUtf8"
  | "removeSecret"
  | "removeHidden"
  | "repairSyntax"
  | "removeKey"
  | "shorten"
  | "moveToVersion"
  | "moveWithoutTools"
  | "makeId"
  | "fillIn"
  | "setTo"
  | "useHttps"
  | "generateIcon"
  | "convertToPng"
  | "resizeIcon"
  | "redrawOutline"
  | "removeEntry"
  | "removeSkill"
  | "split"
  | "choose"
  | "moveSkill"
  | "pointAt"
  | "repairHeader"
  | "useName"
  | "listOnce"
  | "listSkill"
  | "moveOverflow"
  | "useLineFeeds"
  | "moveSections"
  | "moveUnderMetadata"
  | "quoteValues"
  | "copyIn"
  | "reword"
  | "dropLitter"
  | "mergeReferences"
  | "dropReference"
  | "trimQuotes"
  | "dropToolsFile"
  | "wrapTools"
  | "writeToolsFile"
  | "addInputSchema"
  | "removeConnector"
  | "useAutomaticSignIn"
  | "addFields";

/** What a fix must be told before it can be planned. */
export type Question =
  | { readonly kind: "text"; readonly initial: string; readonly limit?: number }
  | { readonly kind: "keep"; readonly options: readonly string[]; readonly most: number };

export interface Answer {
  readonly text?: string;
  /** Indexes into the options. */
  readonly kept?: readonly number[];
}

/** What the core cannot do by itself. */
export interface FixTools {
  readonly newId: () => string;
  /** Lets the page draw between one fix and the next. */
  readonly pause?: () => Promise<void>;
  /** Reads any kind of picture, which takes a browser. Without it only PNG can be read. */
  readonly decodePicture?: (content: Content) => Promise<Pixels>;
}

export type Plan = (input: FixTools & Answer) => readonly Edit[] | Promise<readonly Edit[]>;

export interface Fix {
  readonly label: FixLabel;
  readonly args?: Args;
  /** It loses nothing and needs no choice, so "Fix all" may apply it. Any other shows its change first. */
  readonly safe: boolean;
  readonly question?: Question;
  readonly plan: Plan;
  /** Plans all the fixes that share this function at once, where one at a time would read every file again for each. */
  readonly planTogether?: Plan;
  /** Further plugins that take what this one gives up. */
  readonly otherParts?: () => Project[];
}

export function safeFix(label: FixLabel, plan: Plan, args?: Args): Fix {
  return { label, args, safe: true, plan };
}

export function reviewedFix(label: FixLabel, plan: Plan, args?: Args): Fix {
  return { label, args, safe: false, plan };
}

export function textFix(
  label: FixLabel,
  question: Omit<Extract<Question, { kind: "text" }>, "kind">,
  plan: (text: string) => ReturnType<Plan>,
): Fix {
  return {
    label,
    safe: false,
    question: { kind: "text", ...question },
    plan: ({ text = question.initial }) => plan(text),
  };
}

/** Asks which of too many items to keep, and removes the others. */
export function keepFix<Item>(
  items: readonly Item[],
  most: number,
  nameOf: (item: Item) => string,
  remove: (others: Item[]) => Edit[],
): Fix {
  return {
    label: "choose",
    safe: false,
    question: { kind: "keep", options: items.map(nameOf), most },
    plan: ({ kept }) => remove(items.filter((_, index) => !(kept ? kept.includes(index) : index < most))),
  };
}
