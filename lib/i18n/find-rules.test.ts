import { expect, test } from "vitest";
import { wording } from "../testing/findings";
import { ruleFinder } from "./find-rules";

const find = ruleFinder(wording);

test.each([
  ["ASKILL-P006", "skill-name-mismatch"],
  ["Upload failed: [askill-m002] too many", "skills-too-many"],
  ["companion-hidden", "companion-hidden"],
  ["SKILL.md length 21340 exceeds the maximum of 20000 characters.", "skill-too-long"],
  ["Tool description file './tools/a.json' not found in the app package", "tools-file-dot-slash"],
  ["File extension ‘.svg’ is not supported", "companion-type-refused"],
  ["Invalid encoded OAuthConfigurationId", "placeholder"],
  ["icon wrong size", "icon-size"],
])("%j finds %s first", (query, code) => expect(find(query)[0]).toBe(code));
