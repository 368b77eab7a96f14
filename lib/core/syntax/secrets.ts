import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintRuleCreator, SecretLintSourceCode } from "@secretlint/types";
import { positionsIn, type Span, spanOfMatch, splice } from "./positions";

export interface SecretHit {
  /** Whether it has a recognised format, or only looks like a password or key. */
  readonly certain: boolean;
  readonly span: Span;
  readonly line: number;
  /** Enough to find it by. The secret itself never goes into a finding. */
  readonly hint: string;
}

type Candidate = Pick<SecretHit, "certain" | "span">;

const hitsPerFile = 20;

export function secretHint(secret: string): string {
  return `${secret.replace(/^-+/, "").slice(0, Math.min(4, secret.length >> 2))}…`;
}

export function findSecrets(text: string): SecretHit[] {
  const candidates = [
    ...recognisedSecrets(text),
    ...accessKeyIds(text),
    ...entraSecrets(text),
    ...assignedSecrets(text),
  ]
    .filter(({ span }) => !isExample(text.slice(span.start, span.end)))
    .sort((a, b) => a.span.start - b.span.start || Number(b.certain) - Number(a.certain));
  const distinct: Candidate[] = [];
  for (const candidate of candidates) {
    const last = distinct.at(-1);
    if (!last || candidate.span.start >= last.span.end) distinct.push(candidate);
    else if (candidate.certain && !last.certain) distinct.splice(-1, 1, candidate);
  }
  if (distinct.length === 0) return [];
  const positionOf = positionsIn(text);
  return distinct
    .sort((a, b) => Number(b.certain) - Number(a.certain))
    .slice(0, hitsPerFile)
    .map(({ certain, span }) => ({
      certain,
      span,
      line: positionOf(span.start).line,
      hint: secretHint(text.slice(span.start, span.end)),
    }));
}

export const keyInQuery = /(?<=[?&])(?:key|code|sig|[\w-]*(?:token|secret|password|api[-_]?key))=([\w%+/.~=-]{16,})&?/i;

/** For a value that is typed or pasted into one field. */
export function holdsSecret(value: string): boolean {
  const withPassword = /^\s*([a-z]+:\/\/)?[^/@\s]*:[^/\s]+@/i;
  const wholeKey =
    /^\s*(((sk|pk|rk|pat|key|api|token|secret|gocspx)[-_]([a-z]+[-_])?(?=[\w-]*\d)[a-z\d]{12}[\w-]{8,})|[\da-f]{32,})\s*$/i;
  return withPassword.test(value) || keyInQuery.test(value) || wholeKey.test(value) || findSecrets(value).length > 0;
}

export function withoutSecrets(text: string): string {
  const hits = text.length < 16 ? [] : findSecrets(text).sort((a, b) => b.span.start - a.span.start);
  return hits.reduce((rest, { span, hint }) => splice(rest, span, hint), text);
}

const exampleMarks =
  /example|sample|placeholder|your[-_]|dummy|changeme|redacted|xxxx|\*\*\*|\.\.\.|…|abcdefg|1234567|(\w)\1{7}/i;

function isExample(value: string): boolean {
  // A key's body is long enough to spell one of the marks by chance, or to hold a run of zeros.
  return !value.startsWith("-----BEGIN") && exampleMarks.test(value);
}

const scanners = (rules as SecretLintRuleCreator[]).filter(
  ({ meta }) => meta.type === "scanner" && !meta.id.includes("filter"),
);
// An address with a password in it is how documentation shows a connection string.
const looseFormats = /basicauth|database-connection-string/;

/** secretlint's rules, run without its engine, which is asynchronous and lets a file opt out. */
function recognisedSecrets(text: string): Candidate[] {
  const { excerpt, offsetOf } = excerptWorthScanning(text);
  const candidates: Candidate[] = [];
  if (!excerpt) return candidates;
  const source = { content: excerpt, ext: "", filePath: "" } as SecretLintSourceCode;
  for (const scanner of scanners) {
    const context = {
      createTranslator: () => (messageId: string, data?: Record<string, string>) => ({ messageId, data }),
      report: ({ range, message }) => {
        // One rule reports the start of `key = value` with the length of the value.
        const value = (message.data as { KEY?: string } | undefined)?.KEY ?? "";
        const start = Math.max(range[0], value ? excerpt.indexOf(value, range[0]) : 0);
        const span = { start: offsetOf(start), end: offsetOf(start) + range[1] - range[0] };
        const found = text.slice(span.start, span.end);
        if (isWellFormed(found)) candidates.push({ certain: !looseFormats.test(scanner.meta.id), span });
      },
    } satisfies Pick<SecretLintRuleContext, "report"> & Record<string, unknown>;
    void scanner.create(context as unknown as SecretLintRuleContext, {}).file?.(source);
  }
  return candidates;
}

// secretlint finds these only together with account numbers, which are no secret.
function accessKeyIds(text: string): Candidate[] {
  return Array.from(text.matchAll(/\bA[KS]IA(?=[A-Z]*\d)[A-Z\d]{16}\b/g), (match) => ({
    certain: true,
    span: spanOfMatch(match),
  }));
}

// The secret most likely to be at hand in a Microsoft 365 organisation, and one that secretlint lacks.
function entraSecrets(text: string): Candidate[] {
  return Array.from(text.matchAll(/Q~(?<=(?<![\w~.-])[\w~.-]{3}\dQ~)[\w~.-]{31,34}(?![\w~-])/g), (match) => ({
    certain: true,
    span: { start: match.index - 4, end: match.index + match[0].length },
  }));
}

/** Some formats are loose enough to match words, such as `xoxb-bot-token` or `SG.api.key`. */
function isWellFormed(found: string): boolean {
  return found.length >= 24 && (/\d/.test(found) || /([a-z][A-Z].*){3}/.test(found.slice(0, 200)));
}

// Every format has a long unbroken run or a password before an "@". Prose and tables have neither,
// so cutting them out first spares thirty passes over a large file.
const shortestRun = 24;
const passwordInAddress = /:\/\/[^\s/@]{3,300}@/g;
const inRun = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/=.-]/.test(String.fromCharCode(code))));
const [reachBefore, reachAfter] = [80, 400];

/** Looks back from where a run would end, and so skips most of the text. A pattern took five times as long. */
function placesWorthScanning(text: string): number[] {
  const places = Array.from(text.matchAll(passwordInAddress), ({ index }) => index);
  for (let start = 0; start + shortestRun <= text.length;) {
    let at = start + shortestRun - 1;
    while (at >= start && inRun[text.charCodeAt(at)] === 1) at--;
    if (at < start) places.push(start);
    start = at < start ? start + shortestRun : at + 1;
  }
  return places.sort((a, b) => a - b);
}

function excerptWorthScanning(text: string): { excerpt: string; offsetOf: (at: number) => number } {
  const windows: { start: number; end: number }[] = [];
  for (const index of placesWorthScanning(text)) {
    const last = windows.at(-1);
    if (last && index - reachBefore <= last.end) last.end = index + reachAfter;
    else windows.push({ start: Math.max(0, index - reachBefore), end: index + reachAfter });
  }
  const excerpt = windows.map(({ start, end }) => text.slice(start, end)).join("\0");
  // Reports come in order within a rule, so the search resumes where it left off.
  let [current, excerptStart] = [0, 0];
  const offsetOf = (at: number): number => {
    if (at < excerptStart) [current, excerptStart] = [0, 0];
    for (let window = windows[current]; window; window = windows[++current]) {
      const length = window.end - window.start + 1;
      if (at < excerptStart + length) return window.start + at - excerptStart;
      excerptStart += length;
    }
    return text.length;
  };
  return { excerpt, offsetOf };
}

const assignment =
  /(?:password|passwd|pwd|secret|token|(?:api|access|account)[_ -]?key)["'*]{0,2} {0,3}(?::|=>?)\*{0,2} {0,3}["'`]?(?<value>[\w!#%+/=@^~.-]{8,200})(?![\w([])|\bBearer (?<bearer>[\w+/=.~-]{20,2000})/gi;

function assignedSecrets(text: string): Candidate[] {
  const candidates: Candidate[] = [];
  for (const match of text.matchAll(assignment)) {
    const value = match.groups?.value ?? match.groups?.bearer ?? "";
    const isName = /^(%|[A-Z\d]+(_[A-Z\d]+)+$|[a-z_]+(\.[A-Za-z_]\w*)+$)/.test(value);
    if (isName || !/\d/.test(value) || !/[a-z]/i.test(value)) continue;
    const end = match.index + match[0].length;
    candidates.push({ certain: false, span: { start: end - value.length, end } });
  }
  return candidates;
}
