import { converterFor } from "../core/convert/converter";
import { bytesOf } from "../core/files/content";
import { pluginOf } from "../core/plugin/plugin";
import { surveyWithDocuments } from "../documents/survey-documents";
import { publisher } from "./packages";
import { openZip, zipOf } from "./raw-zip";

/** Takes files through the same steps as a drop, and gives the first plugin's results and the whole account. */
export async function converted(files, answers = { publisher }, name = "drop") {
  const survey = await surveyWithDocuments(await openZip(zipOf(files)), name);
  const convert = converterFor(survey);
  const all = [];
  for (const found of survey.plugins) all.push(await convert(found, answers));
  const account = [...all.flatMap((conversion) => conversion.account), ...survey.leftovers];
  const project = all[0]?.packages[0];
  const fateOf = (subject) => {
    const entry = account.find((other) => other.subject === subject);
    return [entry.fate, ...entry.reasons.map(({ why }) => why)].join(" ");
  };
  return { survey, all, account, project, plugin: project && pluginOf(project), fateOf };
}

export const bytesOfTree = async (files) =>
  Object.fromEntries(
    await Promise.all(Array.from(files, async ([path, content]) => [path, Buffer.from(await bytesOf(content))])),
  );
