import { folderOf, isInside, pathWithin } from "../files/paths";
import type { ZipFault } from "../files/project";
import type { FixTools } from "../rules/fix";
import type { Answers } from "./answers";
import { type Conversion, convertPlugin } from "./convert-plugin";
import { DropIndex } from "./drop-index";
import type { FoundPlugin } from "./found-plugin";
import type { Survey } from "./survey";

/** Converts the plugins of one drop, which is indexed once for all of them. */
export function converterFor(
  survey: Survey,
  tools: Pick<FixTools, "decodePicture"> = {},
): (found: FoundPlugin, answers: Answers) => Promise<Conversion> {
  const drop = new DropIndex(survey.whole.files);
  return (found, answers) => convertPlugin(drop, found, answers, tools, faultsOf(survey, found));
}

/** A file that could not be read, or is there twice, is an error in the package that it belongs to: it must not just go missing. */
function faultsOf({ whole }: Survey, { root, skills }: FoundPlugin): ZipFault[] {
  const folders = [root, ...skills.map(({ file }) => folderOf(file))];
  return whole.zipFaults.flatMap((fault): ZipFault[] => {
    if (fault.kind !== "unreadable" && fault.kind !== "duplicate") return [];
    if (!folders.some((folder) => folder === "" || isInside(fault.name, folder))) return [];
    return [{ ...fault, name: pathWithin(fault.name, root) }];
  });
}
