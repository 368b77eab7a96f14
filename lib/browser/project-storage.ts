import { v4 as uuid } from "uuid";
import type { Content, FileTree } from "../core/files/content";
import { Refusal } from "../core/files/refusal";
import type { ProjectStorage } from "../workspace/storage";
import { contentsOf, database, type ProjectRecord, storedFormat, type StoredTree } from "./database";

const contentIds = new WeakMap<Content, string>();

const treesOf = ({ files, versions }: Pick<ProjectRecord, "files" | "versions">): StoredTree[] => [
  files,
  ...versions.map((v) => v.files),
];

export const projectStorage: ProjectStorage = {
  async load(id) {
    const transaction = (await database()).transaction(["projects", "contents"]);
    const store = transaction.objectStore("contents");
    const [record, keys, values] = await Promise.all([
      transaction.objectStore("projects").get(id),
      store.getAllKeys(contentsOf(id)),
      store.getAll(contentsOf(id)),
    ]);
    if (!record) return undefined;
    if (record.format > storedFormat) throw new Refusal("stored-by-newer");
    const contents = new Map(keys.map(([, contentId], index) => [contentId, values[index]]));
    const tree = (stored: StoredTree): FileTree =>
      new Map(
        stored.map(([path, contentId]) => {
          const content = contents.get(contentId);
          if (!content) throw new Refusal("stored-unreadable");
          contentIds.set(content, contentId);
          return [path, content];
        }),
      );
    try {
      const { files, zipFaults, zipBytes, notes, versions, revision } = record;
      return {
        project: { files: tree(files), zipFaults: [...zipFaults], zipBytes, notes },
        versions: versions.map((version) => ({ ...version, files: tree(version.files) })),
        revision,
      };
    } catch {
      throw new Refusal("stored-unreadable");
    }
  },

  async save(id, { project, versions, revision }, summary) {
    const needed = new Map<string, Content>();
    const stored = (files: FileTree): StoredTree =>
      Array.from(files, ([path, content]) => {
        const contentId = contentIds.get(content) ?? uuid();
        contentIds.set(content, contentId);
        needed.set(contentId, content);
        return [path, contentId];
      });
    const record: ProjectRecord = {
      ...project,
      format: storedFormat,
      id,
      revision: revision + 1,
      updatedAt: Date.now(),
      summary,
      files: stored(project.files),
      versions: versions.map((version) => ({ ...version, files: stored(version.files) })),
    };

    const transaction = (await database()).transaction(["projects", "contents"], "readwrite");
    const [projects, contents] = [transaction.objectStore("projects"), transaction.objectStore("contents")];
    const write = async (): Promise<boolean> => {
      const previous = await projects.get(id);
      // With no previous record the browser's data was cleared meanwhile, and everything is written afresh.
      if (previous && previous.revision !== revision) return false;
      const present = new Set(
        (previous ? treesOf(previous) : []).flatMap((tree) => tree.map(([, contentId]) => contentId)),
      );
      const requests: Promise<unknown>[] = [];
      try {
        for (const [contentId, content] of needed)
          if (!present.has(contentId)) requests.push(contents.put(content, [id, contentId]));
        for (const contentId of present) if (!needed.has(contentId)) requests.push(contents.delete([id, contentId]));
        requests.push(projects.put(record));
      } catch {
        // A request that throws, unlike one that fails, would leave the ones before it to be committed.
        transaction.abort();
      }
      await Promise.all(requests);
      return true;
    };
    const [isSaved] = await Promise.all([write(), transaction.done]);
    return isSaved;
  },
};
