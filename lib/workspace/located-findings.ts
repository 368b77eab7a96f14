import { memoize } from "../core/files/memoize";
import type { RuleFinding } from "../core/rules/catalogue";
import type { Report } from "../core/rules/check";
import { type BuilderPlace, placeOf } from "./places";

const placesIn = memoize(({ findings, plugin }: Report) =>
  findings.map((finding) => ({ finding, place: placeOf(finding, plugin) })),
);

/** The findings whose place has all that `within` gives. */
export function findingsAt(report: Report, within: Partial<BuilderPlace>): RuleFinding[] {
  return placesIn(report).flatMap(({ finding, place }) => (isWithin(place, within) ? [finding] : []));
}

export function isWithin(place: BuilderPlace, within: Partial<BuilderPlace>): boolean {
  return (Object.keys(within) as (keyof BuilderPlace)[]).every((key) => place[key] === within[key]);
}
