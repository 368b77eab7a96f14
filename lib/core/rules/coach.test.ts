import { expect, test } from "vitest";
import { codesOf, wording } from "../../testing/findings";
import {
  body,
  connector,
  noise,
  numbered,
  packageWith,
  packageWithCompanions,
  skillText,
} from "../../testing/packages";
import { applyEdits } from "../edits/edit";
import { pluginOf } from "../plugin/plugin";
import { MB } from "../spec/limits";
import { adviceGroups } from "./catalogue";
import { coach, dismissAdvice } from "./coach";

function adviceOf(project) {
  const plugin = pluginOf(project);
  const { advice } = coach(plugin);
  for (const finding of advice)
    expect(Object.values(wording.finding(finding, plugin)).join()).not.toMatch(/undefined|“”|NaN/);
  return advice.map(({ code }) => code);
}

const phrases = 'Use when the user says "review this".';
const about = (text) => packageWith({ skill: skillText({ about: text }) });
const adding = (text) => packageWith({ skill: skillText({ text: `${body}\n${text}\n` }) });
const goodTool = {
  name: "find_case",
  description: "Finds.",
  inputSchema: { type: "object" },
  outputSchema: { type: "object" },
  annotations: { readOnlyHint: true },
};
const withTools = (tools, text = `${body}\nCall \`${tools[0].name}\`.`) => ({
  ...packageWith({ manifest: { agentConnectors: [connector()] }, skill: skillText({ text }) }),
  notes: { toolLists: [{ address: "https://mcp.example.com/mcp", list: { tools } }] },
});
const taking = (properties) => withTools([{ ...goodTool, inputSchema: { type: "object", properties } }]);

const cases = {
  "advice-description-thin": about(`Helps. ${phrases}`),
  "advice-no-phrases": about("Reviews a contract for the risky clauses in it."),
  "advice-description-long": about(`${"Reviews the contract. ".repeat(30)}${phrases}`),
  "advice-many-jobs": about(`Reviews the contract and also books the travel. ${phrases}`),
  "advice-repeats-built-in": about(`Creates a PowerPoint presentation. ${phrases}`),
  "advice-no-steps": packageWith({ skill: skillText({ text: "Read the contract.\n\n## Result\n\nA list.\n" }) }),
  "advice-step-vague": adding("1. Handle the rest."),
  "advice-no-result": packageWith({ skill: skillText({ text: "1. Read the contract to the end.\n" }) }),
  "advice-file-unmentioned": packageWithCompanions({ "references/rates.md": "" }),
  "advice-instructions-long": adding("the ".repeat(3_001)),
  "advice-files-heavy": packageWithCompanions(
    { "a.pdf": noise(4.5 * MB), "b.pdf": noise(4.5 * MB) },
    skillText({ text: `${body}See a.pdf and b.pdf.` }),
  ),
  "advice-system-command": adding("Run `sudo apt-get install jq`."),
  "advice-base64": adding("Encode the file as base64 first."),
  "advice-outside-shop": packageWith({
    manifest: { "description.full": "Buy a subscription at https://example.com." },
  }),
  "advice-tools-unnamed": withTools([goodTool], body),
  "advice-tools-many": withTools(numbered(50, (number) => ({ ...goodTool, name: `find_case_${number}` }))),
  "advice-tool-bundled": taking({ action: { enum: ["read", "delete"], description: "Which." } }),
  "advice-tool-name": withTools([{ ...goodTool, name: "tool1" }]),
  "advice-tool-undescribed": taking({ text: { type: "string" } }),
  "advice-tool-file-formats": taking({ scan: { type: "string", contentEncoding: "base64", description: "The file." } }),
  "advice-tool-output": withTools([{ ...goodTool, outputSchema: undefined }]),
};

test("every piece of advice has a case", () => {
  expect(Object.keys(cases).sort()).toEqual(
    Object.values(adviceGroups)
      .flat()
      .map(({ code }) => code)
      .sort(),
  );
});

test.each(Object.keys(cases))("%s is given alone, blocks nothing and can be dismissed", (code) => {
  const project = cases[code];
  expect(adviceOf(project)).toEqual([code]);
  expect(codesOf(project)).toEqual([]);
  const plugin = pluginOf(project);
  expect(adviceOf(applyEdits(project, dismissAdvice(plugin, coach(plugin).advice[0])))).toEqual([]);
});

test.each([
  ["a good skill", packageWith()],
  ["a good connector", withTools([goodTool])],
  ["a warning against encoding", adding("Do not base64-encode the file.")],
  [
    "Danish",
    packageWith({
      skill: skillText({
        about: "Gennemgår en kontrakt for risikable vilkår, når nogen siger »tjek kontrakten«.",
        text: "1. Handle hurtigt.\n2. Skriv et svar.\n",
      }),
    }),
  ],
  [
    "Japanese",
    packageWith({
      skill: skillText({
        about: "契約書の危険な条項を確認します。「契約を見て」と言われたときに使います。",
        text: "1. 読む。\n2. 答える。\n",
      }),
    }),
  ],
])("no advice for %s", (_what, project) => expect(adviceOf(project)).toEqual([]));
