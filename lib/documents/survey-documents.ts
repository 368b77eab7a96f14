import { skillFromDocument } from "../core/convert/skill-from-document";
import { type Survey, surveyDrop } from "../core/convert/survey";
import { type Content, textContent } from "../core/files/content";
import type { AccountEntry, Reason } from "../core/files/notes";
import { baseName, clashKey, extensionOf, freePath, isLitter, joinPath } from "../core/files/paths";
import { Refusal } from "../core/files/refusal";
import type { Opened } from "../core/plugin/open-source";
import { isDocument } from "../core/plugin/other-formats";
import { companionFolderFor, isListedType, isSettingsFile, repairedPath } from "../core/spec/companion-names";
import { limits } from "../core/spec/limits";
import { skillFileName, skillsFolder } from "../core/spec/skill-names";
import { readDocument } from "./read-document";

/** What a drop holds. If that is no plugin and no skill, each document in it becomes a skill. */
export async function surveyWithDocuments(opened: Opened, dropName: string): Promise<Survey> {
  const survey = surveyDrop(opened, dropName);
  if (survey.asPackage || survey.plugins.length > 0) return survey;
  const paths = [...survey.whole.files.keys()].filter((path) => !isLitter(path) && !isSettingsFile(path)).sort();
  // A repository's README is no procedure, unless it is all that was given.
  const documents = paths.filter(
    (path) => isDocument(path) && (paths.length === 1 || !/^(readme|licen[cs]e|changelog)\b/i.test(baseName(path))),
  );
  if (documents.length === 0 || documents.length > limits.skills) throw new Refusal("nothing-to-convert");

  const files = new Map<string, Content>();
  const entries = new Map<string, AccountEntry>();
  const contentOf = (path: string): Content => survey.whole.files.get(path) ?? textContent("");
  const titles: string[] = [];
  const names = new Set<string>();
  for (const path of documents) {
    const {
      markdown,
      pictures,
      picturesLeftOut,
      pagesWithoutText = 0,
    } = await readDocument(baseName(path), contentOf(path));
    if (!/[\p{L}\p{N}]/u.test(markdown.replace(/!\[.*?]\(.*?\)/g, "")))
      throw new Refusal(pictures.size > 0 ? "document-scan" : "document-empty", baseName(path));
    // Spreadsheets and the like go with the first document, as they are.
    const attached = attachments(
      titles.length === 0 ? paths.filter((other) => !isDocument(other) && isListedType(other)) : [],
      pictures.keys(),
    );
    const { name, title, text } = skillFromDocument(markdown, baseName(path), names, [...attached.values()]);
    const folder = joinPath(skillsFolder, name);
    names.add(name);
    titles.push(title);
    files.set(joinPath(folder, skillFileName), textContent(text));
    for (const [picture, content] of pictures) files.set(joinPath(folder, picture), content);
    for (const [source, place] of attached) {
      files.set(joinPath(folder, place), contentOf(source));
      entries.set(source, {
        kind: "file",
        subject: source,
        fate: "carried",
        reasons: [],
        output: joinPath(folder, place),
      });
    }
    const counted = (why: string, count: number): Reason[] => (count > 0 ? [{ why, args: { count } }] : []);
    const type = extensionOf(path);
    const reasons = [
      { why: "document.toSkill", args: { name: title } },
      ...counted("document.picturesKept", pictures.size),
      ...counted("document.picturesLeftOut", picturesLeftOut),
      ...counted("document.pagesWithoutText", pagesWithoutText),
      ...(type === "pdf"
        ? [{ why: "document.pdf" }]
        : type.startsWith("doc")
          ? [{ why: "document.word" }]
          : type.startsWith("htm")
            ? [{ why: "document.html" }]
            : []),
    ];
    entries.set(path, {
      kind: "file",
      subject: path,
      fate: "changed",
      reasons,
      output: joinPath(folder, skillFileName),
    });
  }
  const whole = { files, zipFaults: [] };
  const { plugins } = surveyDrop({ ...opened, project: whole, whole, passedOver: [] }, dropName);
  const [only] = titles.length === 1 ? titles : [];
  return {
    whole,
    plugins: plugins.map((plugin) => ({
      ...plugin,
      format: "documents",
      ...(only && { name: only, listing: { displayName: only } }),
    })),
    leftovers: [...entries.values(), ...survey.leftovers.filter(({ subject }) => !entries.has(subject))],
  };
}

function attachments(paths: readonly string[], alreadyThere: Iterable<string>): Map<string, string> {
  const taken = new Set(alreadyThere);
  return new Map(
    paths.map((path) => {
      const place = freePath(joinPath(companionFolderFor(path), repairedPath(baseName(path))), (name) =>
        taken.has(clashKey(name)),
      );
      taken.add(clashKey(place));
      return [path, place];
    }),
  );
}
