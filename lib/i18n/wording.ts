import { createTranslator } from "use-intl/core";
import type { Reason } from "../core/files/notes";
import type { OtherFormat } from "../core/plugin/other-formats";
import type { Plugin } from "../core/plugin/plugin";
import type { RuleCode, RuleFinding } from "../core/rules/catalogue";
import type { Args } from "../core/rules/finding";
import type { Fix, FixLabel } from "../core/rules/fix";
import type { Basis } from "../core/rules/rule";
import type { Language } from "../core/spec/skill-words";
import { type JsonObject, type KeyPath, valueAt } from "../core/syntax/json";
import { withoutSecrets } from "../core/syntax/secrets";
import { formatBytes, limitValues, visible } from "./message-values";

interface RuleText {
  readonly name: string;
  readonly why: string;
  readonly remedy: string;
}

/** A rule, fix or basis without its message does not compile. */
export interface RuleMessages {
  rules: Record<RuleCode, RuleText & { found: Record<string, string>; remedyFor?: Record<string, string> }>;
  fixes: Record<FixLabel, string>;
  fields: Record<string, string>;
  formats: Record<OtherFormat, string>;
  bases: Record<Basis, string>;
  account: JsonObject;
}

export interface FindingText {
  /** What is wrong. */
  readonly title: string;
  /** What follows from it, and what to do. */
  readonly detail: string;
}

/** Text from a package as it may be quoted: short, with no secret in it and nothing invisible. */
export function quoted(text: string): string {
  const safe = withoutSecrets(text.slice(0, 5_000));
  return visible(safe.length > 120 ? `${safe.slice(0, 70)}…${safe.slice(-40)}`.toWellFormed() : safe);
}

/** Turns rules, findings and fixes into sentences of one language. */
export class Wording {
  private readonly translate: (key: string, values: Args) => string;

  constructor(
    private readonly locale: Language,
    private readonly messages: RuleMessages,
  ) {
    const onError = (error: Error): never => {
      throw error;
    };
    // Its own types would spell out every key of the catalogue, which is more than the compiler can hold.
    const create = createTranslator as (config: object) => unknown;
    this.translate = create({
      locale,
      messages,
      onError,
    }) as Wording["translate"];
  }

  private say(key: string, args: Args = {}, sentences: Args = {}): string {
    const values = Object.entries(args).map(
      ([name, value]) => [name, typeof value === "string" ? quoted(value) : value] as const,
    );
    return this.translate(key, { ...limitValues, ...Object.fromEntries(values), ...sentences });
  }

  rule(code: RuleCode): RuleText {
    return {
      name: this.say(`rules.${code}.name`),
      why: this.say(`rules.${code}.why`),
      remedy: this.say(`rules.${code}.remedy`),
    };
  }

  basis(basis: Basis): string {
    return this.say(`bases.${basis}`);
  }

  format(format: OtherFormat): string {
    return this.say(`formats.${format}`);
  }

  finding({ code, variant = "default", args = {}, at }: RuleFinding, plugin: Plugin): FindingText {
    const path = at.path ?? [];
    const values = { setting: path.join("."), ...args };
    const sentences = {
      field: at.path && this.field(path, plugin),
      fileSize: typeof args.bytes === "number" ? formatBytes(args.bytes, this.locale) : undefined,
      formatName: args.format && this.format(args.format as OtherFormat),
    };
    const say = (key: string): string => this.say(`rules.${code}.${key}`, values, sentences);
    const hasOwnRemedy = this.messages.rules[code].remedyFor?.[variant] !== undefined;
    const remedy = say(hasOwnRemedy ? `remedyFor.${variant}` : "remedy");
    return { title: say(`found.${variant}`), detail: `${say("why")} ${remedy}` };
  }

  fix({ label, args }: Fix): string {
    return this.say(`fixes.${label}`, args);
  }

  /** Why part of a source was changed or left out. */
  reasons(reasons: readonly Reason[]): string {
    return reasons
      .map(({ why, args }) => {
        // A stored account may come from another release, or name a repair that has no sentence of its own.
        const isKnown = typeof valueAt(this.messages.account, why.split(".")) === "string";
        return this.say(`account.${isKnown ? why : "other"}`, {
          name: "",
          setting: "",
          value: "",
          version: "",
          count: 0,
          ...args,
        });
      })
      .join(" ");
  }

  /** A manifest field by the name that the forms give it. */
  field(path: KeyPath, { connectors }: Plugin): string {
    const connector = path[0] === "agentConnectors" ? connectors[Number(path[1])] : undefined;
    const key = connector ? `connector_${path.at(-1)}` : path.join("_");
    const known = Object.hasOwn(this.messages.fields, key) ? key : "other";
    return this.say(`fields.${known}`, { connector: connector?.title, setting: path.join(".") });
  }
}
