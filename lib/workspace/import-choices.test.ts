import { expect, test } from "vitest";
import { converterFor } from "../core/convert/converter";
import { converted } from "../testing/conversions";
import { manifestOf } from "../testing/findings";
import { claudePlugin, within } from "../testing/layouts";
import { publisher as remembered } from "../testing/packages";
import { answersFor, suggestedPublisher } from "./import-choices";

async function publishersOf(authors, typed = {}) {
  const plugins = authors.map((author, index) => within(`p${index}`, claudePlugin({}, { name: `p${index}`, author })));
  const { survey } = await converted(Object.assign({}, ...plugins));
  const { publisher, fallback } = suggestedPublisher(survey, remembered);
  const answers = answersFor(survey, [], { publisher: { ...publisher, ...typed }, fallbackPublisher: fallback });
  const convert = converterFor(survey);
  const conversions = await Promise.all(survey.plugins.map((found, index) => convert(found, answers.get(index))));
  return conversions.map(({ packages }) => manifestOf(packages[0]).developer.name);
}

test("the remembered publisher fills a gap, and never replaces one that a plugin names", async () => {
  expect(await publishersOf(["Acme", undefined, "Other"])).toEqual(["Acme", remembered.name, "Other"]);
  expect(await publishersOf(["Acme", "Acme"])).toEqual(["Acme", "Acme"]);
  expect(await publishersOf([undefined, undefined])).toEqual([remembered.name, remembered.name]);
});

test("a typed publisher is for every plugin", async () => {
  expect(await publishersOf(["Acme", undefined], { name: "Typed" })).toEqual(["Typed", "Typed"]);
});
