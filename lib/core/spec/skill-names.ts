import slugify from "@sindresorhus/slugify";
import { limits } from "./limits";

export const skillFileName = "SKILL.md";
export const skillsFolder = "skills";

export const frontmatterKeys = ["name", "description", "license", "metadata", "compatibility"];

/** Microsoft publishes only the titles of these, so their names are our inference. */
export const builtInSkillNames = new Set([
  "word",
  "excel",
  "powerpoint",
  "pdf",
  "email",
  "scheduling",
  "calendar-management",
  "meetings",
  "daily-briefing",
  "enterprise-search",
  "communications",
  "deep-research",
  "adaptive-cards",
]);

export function isSkillName(name: string): boolean {
  return name.length <= limits.skillName && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name);
}

/** The technical name for a title, or "" when its letters have no Latin spelling. */
export function nameFromTitle(title: string): string {
  const slug = slugify(title.normalize("NFKC"), { decamelize: false });
  // "2027年 契約" would come out as "2027", which names nothing.
  const lostItsWords = /\p{L}/u.test(title) && !/[a-z]/.test(slug);
  return lostItsWords ? "" : cutName(slug, limits.skillName);
}

export function titleFromName(name: string): string {
  const words = name.replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function titleCase(name: string): string {
  return name
    .replace(/[-_\s]+/g, " ")
    .trim()
    .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** The name itself if it is free, else the first free one of `name-2`, `name-3`… */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = cutName(name, limits.skillName);
  for (let number = 2; isTaken(candidate); number++) {
    const suffix = `-${number}`;
    candidate = cutName(name, limits.skillName - suffix.length) + suffix;
  }
  return candidate;
}

function cutName(name: string, length: number): string {
  return name.slice(0, length).replace(/-$/, "");
}
