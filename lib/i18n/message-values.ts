import { capacity, limits, MB } from "../core/spec/limits";

/** Every message may name a limit, so that none is written a second time in prose. */
export const limitValues = {
  ...limits,
  ...capacity,
  packageMB: limits.packageBytes / MB,
  companionMB: limits.companionBytes / MB,
  companionTotalMB: limits.companionTotalBytes / MB,
  parsedMB: capacity.parsedFileBytes / MB,
  pictureMB: capacity.pictureBytes / MB,
  documentMB: capacity.documentBytes / MB,
  unpackedGB: capacity.unpackedBytes / MB / 1024,
};

/** Rounded up, so that a file just over a limit does not appear to be on it. */
export function formatBytes(bytes: number, locale: string): string {
  const [amount, unit] = bytes < MB ? [Math.ceil(bytes / 1024), "kB"] : [Math.ceil((bytes / MB) * 10) / 10, "MB"];
  return `${amount.toLocaleString(locale)}\u00A0${unit}`;
}

/** Control and direction characters are spelled out: they could rearrange or forge the text around them. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return `[U+${code}]`;
  });
}
