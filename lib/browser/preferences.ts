import type { Publisher } from "../core/edits/new-project";

type Key = "publisher" | "language";

// Private windows may refuse storage. A preference is then simply not kept.
export function readPreference(key: Key): string | undefined {
  try {
    return localStorage.getItem(`cowork-plugin-studio:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(key: Key, value: string): void {
  try {
    localStorage.setItem(`cowork-plugin-studio:${key}`, value);
  } catch {
    return;
  }
}

export function rememberPublisher(publisher: Publisher): void {
  writePreference("publisher", JSON.stringify(publisher));
}

export function rememberedPublisher(): Publisher {
  let stored: Record<string, unknown> = {};
  try {
    stored = { ...(JSON.parse(readPreference("publisher") ?? "{}") as object) };
  } catch {
    // Damaged, and so as good as absent.
  }
  const text = (key: keyof Publisher): string => (typeof stored[key] === "string" ? stored[key] : "");
  return {
    name: text("name"),
    websiteUrl: text("websiteUrl"),
    privacyUrl: text("privacyUrl"),
    termsOfUseUrl: text("termsOfUseUrl"),
  };
}
