import { expect, test } from "vitest";
import { splitDescription } from "../core/guide/phrases";
import { pluginOf } from "../core/plugin/plugin";
import { coach } from "../core/rules/coach";
import { codesOf, manifestOf, tools } from "../testing/findings";
import { publisher } from "../testing/packages";
import { isValidByAjv } from "../testing/schema-oracle";
import { projectFromTemplate } from "./template";
import { templates } from "./templates";

test.each(Object.keys(templates))("%s passes every check, with no advice left", (name) => {
  const project = projectFromTemplate(templates[name], tools.newId(), publisher);
  expect(codesOf(project)).toEqual([]);
  expect(coach(pluginOf(project)).advice).toEqual([]);
  expect(isValidByAjv(manifestOf(project))).toBe(true);
  expect(splitDescription(pluginOf(project).skills[0].description).phrases).toEqual(templates[name].phrases);
});
