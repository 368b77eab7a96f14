import fc from "fast-check";
import { expect, test } from "vitest";
import { errorsOf } from "../../testing/findings";
import { packageWithCompanions } from "../../testing/packages";
import { textContent } from "../files/content";
import { pluginOf } from "../plugin/plugin";
import { MB } from "../spec/limits";
import { addCompanions, planArrivals, screenDrop, settleClashes } from "./add-companions";
import { applyEdits } from "./edit";

const project = packageWithCompanions({ "references/Rates.md": "old" });
const [skill] = pluginOf(project).skills;
const plan = (...sources) =>
  planArrivals(
    skill,
    sources.map((source, index) => ({ source, content: textContent(`new ${index}`) })),
  );
const namesOf = ({ arrivals }) => arrivals.map(({ name }) => name);

test("each file lands in the folder for its kind, under a name that Cowork takes", async () => {
  expect(
    namesOf(
      await plan(
        "Policy (final) v2.PDF",
        "run.py",
        "logo.png",
        "Løn.xlsx",
        "old/Scripts/data.csv",
        "Docs/a.md",
        "SKILL.md",
      ),
    ),
  ).toEqual([
    "references/Policy final v2.pdf",
    "scripts/run.py",
    "assets/logo.png",
    "references/Lon.xlsx",
    "scripts/data.csv",
    "references/Docs/a.md",
    "references/skill-notes.md",
  ]);
});

test("litter, settings and what is too large are skipped, each with its reason", () => {
  const dropped = [".DS_Store", "a/Thumbs.db", "~$Report.docx", ".env", "ok.md"].map((source) => ({
    source,
    size: 5 * MB,
  }));
  const { wanted, skipped } = screenDrop([...dropped, { source: "big.pdf", size: 5 * MB + 1 }]);
  expect(wanted.map(({ source }) => source)).toEqual(["ok.md"]);
  expect(skipped.map(({ reason }) => reason)).toEqual(["litter", "litter", "litter", "settings", "too-large"]);
});

test("a clash is settled by the user's choice", async () => {
  const { arrivals } = await plan("rates.md");
  expect(arrivals[0].clashes).toBe(true);
  expect(["keep-both", "replace", "skip"].map((choice) => namesOf(settleClashes(skill, arrivals, choice)))).toEqual([
    ["references/rates-2.md"],
    ["references/Rates.md"],
    [],
  ]);
});

test("files of any names all arrive, and cause no error", async () => {
  const stem = fc
    .oneof(
      fc.string({ unit: "grapheme", minLength: 1 }),
      fc.constantFrom("con", "Rates", "rates", "a (1)", "a [1]", ".a"),
    )
    .filter((name) => !/[/\\]/.test(name));
  await fc.assert(
    fc.asyncProperty(fc.array(stem, { maxLength: 8 }), async (stems) => {
      const { arrivals } = await plan(...stems.map((name) => `${name}.md`));
      const after = applyEdits(project, addCompanions(skill, settleClashes(skill, arrivals, "keep-both").arrivals));
      expect(after.files.size).toBe(project.files.size + stems.length);
      expect(errorsOf(after)).toEqual([]);
    }),
  );
});
