import { type ArchiveEntry, projectFromEntries } from "../files/archive";
import { bytesOf, type Content, isText } from "../files/content";
import { isInside } from "../files/paths";
import type { Project, UnreadableCause } from "../files/project";
import { contentFromBytes } from "../files/read-content";
import { Refusal } from "../files/refusal";
import { capacity, limits } from "../spec/limits";
import { parsedFiles, type Plugin, pluginOf } from "./plugin";

/** An entry of a zip or a folder that has been listed but not read. */
export type SourceEntry =
  | { readonly name: string; readonly kind: "folder" | "link" }
  | {
      readonly name: string;
      readonly kind: "file";
      readonly size: number;
      readonly read: () => Promise<Uint8Array<ArrayBuffer> | UnreadableCause>;
    };

export interface Source {
  readonly entries: readonly SourceEntry[];
  /** Undefined for a folder. */
  readonly zipBytes?: number;
  /** Folders that were not even listed, such as `.git`. */
  readonly passedOver?: readonly string[];
}

export interface Opened {
  /** The source as a Cowork package, with whatever faults that gives. */
  readonly project: Project;
  /** Every file at its own path, for conversion. */
  readonly whole: Project;
  readonly isZip: boolean;
  readonly passedOver: readonly string[];
}

/** The folder of a repository's own that a path is in, unless a skill holds it. */
export function repositoryFolderOf(path: string): string | undefined {
  const folder = /^(?:[^/]+\/)*?(?:\.git|node_modules)(?=\/)/.exec(path)?.[0];
  return folder !== undefined && /(^|\/)skills\/[^/]+\//.test(folder) ? undefined : folder;
}

export interface ReadWatcher {
  /** Called early, with a project in which only the manifest, the skills, the tools and the icons have been read. */
  readonly onOutline?: (outline: Project) => void;
  readonly onProgress?: (fraction: number) => void;
}

/** Reads what Cowork parses first, so that a package which is too much to judge is refused before the rest is read. */
export async function openSource(source: Source, watcher: ReadWatcher = {}): Promise<Opened> {
  const reading = new Reading(source, watcher);
  const readParsed = async (): Promise<void> => {
    const wanted = parsedFiles(pluginOf(reading.project()));
    for (const [path, { size }] of wanted)
      if (size > capacity.parsedFileBytes) throw new Refusal("file-too-large", path);
    await reading.read(wanted.values(), true);
  };
  await readParsed();
  // The manifest now says which skills and tools files there are.
  await readParsed();
  const plugin = pluginOf(reading.project());
  refuseExcess(plugin);
  await reading.read(Object.values(plugin.icons).flatMap(({ content }) => content ?? []));
  watcher.onOutline?.(reading.project());
  await reading.readRest();
  return {
    project: reading.project(),
    whole: reading.whole(),
    isZip: source.zipBytes !== undefined,
    passedOver: source.passedOver ?? [],
  };
}

/** For a tree whose files were read under other names: a long file's text is held only if it is known to be parsed. */
export async function withParsedTexts(project: Project): Promise<Project> {
  const files = new Map(project.files);
  // The manifest comes first, and names the others.
  for (let pass = 0; pass < 2; pass++) {
    for (const [path, content] of parsedFiles(pluginOf({ ...project, files }))) {
      if (content.text === undefined && isText(content))
        files.set(path, contentFromBytes(path, await bytesOf(content), true));
    }
  }
  return { ...project, files };
}

function refuseExcess({ manifestFile, connectors, skills }: Plugin): void {
  for (const file of [manifestFile, ...connectors.map(({ tools }) => tools)]) {
    if (file?.fault?.cause === "too-deep") throw new Refusal("too-deep", file.path);
  }
  for (const { file, document } of skills) {
    const cause = document?.fault?.cause;
    if (cause === "too-deep" || cause === "too-many-aliases" || cause === "header-too-long")
      throw new Refusal(cause, file);
  }
}

const readAhead = 4;

type SourceFile = Extract<SourceEntry, { kind: "file" }>;

/** A source part of the way through: a file not yet read stands in the tree with its size alone. */
class Reading {
  private readonly entries: ArchiveEntry[] = [];
  private readonly unread = new Map<Content, { index: number; file: SourceFile }>();
  private totalBytes = 0;
  private readBytes = 0;

  constructor(
    private readonly source: Source,
    private readonly watcher: ReadWatcher,
  ) {
    if (source.entries.length > capacity.entries) throw new Refusal("too-many-entries");
    const nothing = new Blob();
    for (const [index, entry] of source.entries.entries()) {
      if (entry.kind !== "file") this.entries.push(entry);
      else {
        const content: Content = { kind: "stored", blob: nothing, size: entry.size };
        this.entries.push({ name: entry.name, kind: "file", content });
        this.unread.set(content, { index, file: entry });
        this.totalBytes += entry.size;
      }
    }
    if (this.totalBytes > capacity.unpackedBytes) throw new Refusal("too-much-unpacked");
  }

  project(): Project {
    const { zipBytes } = this.source;
    const project = projectFromEntries(this.entries);
    if (zipBytes !== undefined) return { ...project, zipBytes };
    // A folder may keep its package anywhere, as a toolkit project does in appPackage/.
    const wrapper = project.zipFaults.find((fault) => fault.kind === "wrapper");
    if (!wrapper) return project;
    const inside = projectFromEntries(this.entries.filter(({ name }) => isInside(name, wrapper.folder)));
    return { ...inside, zipFaults: inside.zipFaults.filter(({ kind }) => kind !== "wrapper") };
  }

  whole(): Project {
    return projectFromEntries(this.entries, { lift: false });
  }

  async read(contents: Iterable<Content>, isParsed?: true): Promise<void> {
    const queue = [...new Set(contents)].flatMap((content) => {
      const pending = this.unread.get(content);
      this.unread.delete(content);
      return pending ?? [];
    });
    const started = new Map<SourceFile, ReturnType<SourceFile["read"]>>();
    for (const [place, pending] of queue.entries()) {
      // The next few unpack while this one is scanned. A failure among them is met when its turn comes.
      for (const { file } of queue.slice(place + 1, place + 1 + readAhead)) {
        if (started.has(file) || file.size > limits.companionBytes) continue;
        const reading = file.read();
        reading.catch(() => undefined);
        started.set(file, reading);
      }
      const { name, size, read } = pending.file;
      const bytes = await (started.get(pending.file) ?? read());
      started.delete(pending.file);
      this.entries[pending.index] =
        typeof bytes === "string"
          ? { name, kind: "unreadable", cause: bytes }
          : { name, kind: "file", content: contentFromBytes(name.replaceAll("\\", "/"), bytes, isParsed) };
      this.readBytes += size;
      this.watcher.onProgress?.(this.readBytes / (this.totalBytes || 1));
    }
  }

  readRest(): Promise<void> {
    return this.read([...this.unread.keys()]);
  }
}
