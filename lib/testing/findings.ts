import { expect, test } from "vitest";
import { applyEdits } from "../core/edits/edit";
import { check } from "../core/rules/check";
import { paint } from "../core/pictures/pixels";
import rules from "../i18n/messages/en/rules.json";
import { Wording } from "../i18n/wording";

export const wording = new Wording("en", rules);

export const tools = { newId: () => "7c9e6679-7425-40de-944b-e07fc1f90ae7" };

/** As in a browser, which can read any picture. */
const toolsWithCanvas = { ...tools, decodePicture: async () => paint(64, 64, (x, y) => [200, 0, 0, x > y ? 255 : 0]) };

/** Also words each finding and fix, which throws if a message or one of its arguments is missing. */
export function findingsOf(project) {
  const { findings, plugin } = check(project);
  for (const finding of findings) {
    const { title, detail } = wording.finding(finding, plugin);
    expect([title, detail, ...finding.fixes.map((fix) => wording.fix(fix))].join()).not.toMatch(/undefined|“”|NaN/);
  }
  return findings;
}

export const codesOf = (project) => findingsOf(project).map(({ code }) => code);

export const errorsOf = (project) =>
  findingsOf(project).flatMap(({ code, severity }) => (severity === "error" ? [code] : []));

export async function fixed(project, { choice = 0, ...answer } = {}) {
  return applyEdits(project, await check(project).findings[0].fixes[choice].plan({ ...tools, ...answer }));
}

export const textOf = (project, path) => project.files.get(path)?.text;
export const manifestOf = (project) => JSON.parse(textOf(project, "manifest.json"));

/**
 * Each fault is `[code, what it is, project, options]`, and must give that finding alone. Each of its fixes must remove
 * it and add no error. `fixes` lists them, with a "?" after one that "Fix all" leaves. No rule may go without a fault.
 */
export function testFaults(rulesUnderTest, faults) {
  test("every rule has a fault below", () => {
    expect(new Set(faults.map(([code]) => code))).toEqual(new Set(rulesUnderTest.map(({ code }) => code)));
  });
  for (const [code, what, make, { fixes = "", severity, canvas, reveals = [], ...answer } = {}] of faults) {
    test(`${code}: ${what}`, async () => {
      const project = await make();
      expect(codesOf(project)).toEqual([code]);
      const [finding] = findingsOf(project);
      expect(finding.severity).toBe(severity ?? rulesUnderTest.find((rule) => rule.code === code).severity);
      expect(finding.fixes.map(({ label, safe }) => label + (safe ? "" : "?")).join(" ")).toBe(fixes);
      for (const fix of finding.fixes) {
        const after = applyEdits(project, await fix.plan({ ...(canvas ? toolsWithCanvas : tools), ...answer }));
        expect(codesOf(after).filter((other) => !reveals.includes(other))).not.toContain(code);
        for (const result of [after, ...(fix.otherParts?.() ?? [])])
          expect(errorsOf(result).filter((other) => !reveals.includes(other))).toEqual([]);
      }
    });
  }
}

/** Each is `[what it is, project]`, and must give no finding at all. */
export function testSound(packages) {
  test.each(packages)("no finding for %s", async (_what, make) => expect(codesOf(await make())).toEqual([]));
}
