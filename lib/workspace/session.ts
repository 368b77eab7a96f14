import { createStore, type StoreApi } from "zustand/vanilla";
import { applyEdits, type Edit } from "../core/edits/edit";
import { type FileTree, sameFiles } from "../core/files/content";
import type { Project } from "../core/files/project";
import { type Plugin, pluginOf } from "../core/plugin/plugin";
import { type ChangeMark, type History, recorded, travelled } from "./history";
import type { BuilderPlace } from "./places";
import type { ProjectStorage, SavedProject, Version } from "./storage";
import { summaryOf } from "./summary";

export interface SessionState extends History<BuilderPlace> {
  readonly id: string;
  readonly versions: readonly Version[];
  /** "saved" only once storage has confirmed the very project that is shown. */
  readonly saving: "saved" | "pending" | "failed";
  /** Another tab is editing the project. */
  readonly readOnly: boolean;
  /** Another tab saved over the project, so this work went on as a copy. */
  readonly becameCopy: boolean;
}

export interface SessionHost {
  readonly storage: ProjectStorage;
  readonly newId: () => string;
  readonly now: () => number;
}

export const mostVersions = 10;
const saveDelay = 200;

/** One open project: its undo history, and keeping it saved. */
export class Session {
  readonly store: StoreApi<SessionState>;
  private revision: number;
  private timer?: ReturnType<typeof setTimeout>;
  private saves: Promise<void> = Promise.resolve();

  constructor(
    id: string,
    { project, versions, revision }: SavedProject,
    private readonly host: SessionHost,
  ) {
    this.revision = revision;
    const saving = revision === 0 ? "pending" : "saved";
    this.store = createStore<SessionState>(() => ({
      id,
      project,
      versions,
      past: [],
      future: [],
      saving,
      readOnly: false,
      becameCopy: false,
    }));
  }

  get state(): SessionState {
    return this.store.getState();
  }

  /** One undo step. Throws a Refusal, having changed nothing, if the edits cannot be made. */
  edit(edits: readonly Edit[], mark: ChangeMark<BuilderPlace> = {}): void {
    this.replace(applyEdits(this.state.project, edits), mark);
  }

  /** For a change that takes time to work out. It is worked out again if the user changed something meanwhile. */
  async transform(work: (plugin: Plugin) => Promise<Project>, mark: ChangeMark<BuilderPlace> = {}): Promise<void> {
    for (;;) {
      const before = this.state.project;
      const after = await work(pluginOf(before));
      if (this.state.project === before) return this.replace(after, mark);
    }
  }

  private replace(project: Project, mark: ChangeMark<BuilderPlace>): void {
    if (project !== this.state.project) this.update(recorded(this.state, project, mark, this.host.now()));
  }

  /** Undo or redo. Returns where the change had been made. */
  travel(to: "past" | "future"): BuilderPlace | undefined {
    const step = this.state[to].at(-1);
    if (step) this.update(travelled(this.state, to));
    return step?.where;
  }

  /** A measure is no change of the user's, and so no undo step. */
  noteZipSize(files: FileTree, zipBytes: number | undefined): void {
    const { project } = this.state;
    if (project.files === files && project.zipBytes !== zipBytes) this.update({ project: { ...project, zipBytes } });
  }

  keepVersion(files: FileTree, kind: Version["kind"] = "downloaded"): void {
    const others = this.state.versions.filter(
      (version) => !sameFiles(version.files, files) || version.kind === "opened",
    );
    this.update({
      versions: [{ kind, at: this.host.now(), files }, ...others].slice(0, mostVersions),
    });
  }

  /** The undo history ends with the tab, so what is replaced becomes a version too. */
  restore({ files }: Version): void {
    const { project, versions } = this.state;
    if (!versions.some((version) => sameFiles(version.files, project.files)))
      this.keepVersion(project.files, "replaced");
    this.replace({ ...project, files, zipBytes: undefined }, {});
  }

  /** Shows what another tab has saved. Work of this tab's that is not saved is never replaced. */
  async catchUp(): Promise<void> {
    const isFollowing = (): boolean => this.state.readOnly && this.state.saving === "saved";
    const saved = isFollowing() ? await this.host.storage.load(this.state.id) : undefined;
    if (!saved || !isFollowing() || saved.revision <= this.revision) return;
    this.revision = saved.revision;
    this.store.setState({ project: saved.project, versions: saved.versions, past: [], future: [] });
  }

  setReadOnly(readOnly = true): void {
    this.store.setState({ readOnly });
  }

  private update(change: Partial<SessionState>): void {
    if (this.state.readOnly) return;
    this.store.setState({ ...change, saving: this.state.saving === "failed" ? "failed" : "pending" });
    // Counted from the first change, so that steady typing cannot put the save off.
    this.timer ??= setTimeout(() => void this.flush(), saveDelay);
  }

  /** Resolves once what is shown now has been saved, or has failed to be. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.saves = this.saves.then(() => this.save()));
  }

  private async save(): Promise<void> {
    const { id, project, versions, saving } = this.state;
    if (saving === "saved") return;
    try {
      if (!(await this.host.storage.save(id, { project, versions, revision: this.revision }, summaryOf(project)))) {
        // Neither tab's work may replace the other's.
        this.revision = 0;
        this.store.setState({ id: this.host.newId(), becameCopy: true, readOnly: false });
        return await this.save();
      }
      this.revision++;
      const isCurrent = this.state.project === project && this.state.versions === versions;
      this.store.setState({ saving: isCurrent ? "saved" : "pending" });
    } catch {
      this.store.setState({ saving: "failed" });
    }
  }
}
