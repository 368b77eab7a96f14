const partsOf = (version: string): number[] => (/\d+(\.\d+)*/.exec(version)?.[0] ?? "0").split(".").map(Number);

/** Positive when `a` is the later version. 1.10 comes after 1.9, and 1.0 equals 1.0.0. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [partsOf(a), partsOf(b)];
  const gaps = Array.from(
    { length: Math.max(first.length, second.length) },
    (_, index) => (first[index] ?? 0) - (second[index] ?? 0),
  );
  return gaps.find((gap) => gap !== 0) ?? 0;
}

export function nextVersion(version: string): string {
  const [major = 1, minor = 0, patch = 0] = partsOf(version);
  return `${major}.${minor}.${patch + 1}`;
}
