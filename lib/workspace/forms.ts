import * as z from "zod";
import { isCompanionNameTaken } from "../core/edits/companion-edits";
import type { Publisher } from "../core/edits/new-project";
import { takenSkillNames } from "../core/edits/skill-edits";
import { baseName } from "../core/files/paths";
import type { Plugin } from "../core/plugin/plugin";
import type { Companion, Skill } from "../core/plugin/skill";
import { nameFaultOf } from "../core/spec/companion-names";
import { limits } from "../core/spec/limits";
import { isSkillName, skillFileName } from "../core/spec/skill-names";
import { isSecureAddress, parseWebAddress, understoodAddress } from "../core/syntax/addresses";
import { holdsSecret } from "../core/syntax/secrets";

// Compiled validators would need eval, which the Content-Security-Policy forbids.
z.config({ jitless: true });

/** Each message of these schemas is a key under `forms` in the catalogue. */
export type FormProblem = "required" | "tooLong" | "nameFormat" | "nameTaken" | "fileName" | "notSecure" | "secret";

const problem = (key: FormProblem): { error: string; abort: true } => ({ error: key, abort: true });

const line = (limit: number): z.ZodString =>
  z.string().trim().min(1, problem("required")).max(limit, problem("tooLong"));

type Form<Values> = z.ZodType<Values, Values>;

export function skillNamingForm(plugin: Plugin, renamed?: Skill): Form<{ title: string; name: string }> {
  const taken = takenSkillNames(plugin, renamed);
  return z.object({
    title: line(limits.fullName),
    name: line(limits.skillName)
      .refine(isSkillName, problem("nameFormat"))
      .refine((name) => !taken.has(name), problem("nameTaken")),
  });
}

export function fileNameForm(skill: Skill, renamed: Companion): Form<{ name: string }> {
  const isAllowed = (name: string): boolean =>
    (nameFaultOf(name) ?? "non-ascii") === "non-ascii" &&
    name.split("/").every((segment) => segment.trim()) &&
    baseName(name) !== skillFileName;
  return z.object({
    name: line(limits.skillFolder)
      .refine(isAllowed, problem("fileName"))
      .refine((name) => !isCompanionNameTaken(skill, name, renamed), problem("nameTaken")),
  });
}

export const connectorForm: Form<{ name: string; address: string }> = z.object({
  name: line(limits.connectorName).refine((name) => !holdsSecret(name), problem("secret")),
  address: line(limits.address)
    .refine((address) => !holdsSecret(address), problem("secret"))
    .overwrite(understoodAddress)
    // A server on this computer can be tested before it has a tunnel. Review still holds the package back.
    .refine((address) => {
      const url = parseWebAddress(address);
      return url !== undefined && isSecureAddress(url);
    }, problem("notSecure")),
});

// A blank one is not refused: it stays to be filled in later.
const publisherAddress = z
  .string()
  .max(limits.address, problem("tooLong"))
  .overwrite(understoodAddress)
  .refine((address) => !address || parseWebAddress(address) !== undefined, problem("notSecure"));

export const publisherForm: Form<Publisher> = z.object({
  name: z.string().trim().max(limits.publisherName, problem("tooLong")),
  websiteUrl: publisherAddress,
  privacyUrl: publisherAddress,
  termsOfUseUrl: publisherAddress,
});
