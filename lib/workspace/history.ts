import type { Project } from "../core/files/project";

export interface Step<Where> {
  readonly project: Project;
  /** Where the change was made, so that undoing it can be seen. */
  readonly where?: Where;
}

export interface History<Where> {
  readonly project: Project;
  readonly past: readonly Step<Where>[];
  readonly future: readonly Step<Where>[];
  /** The run of typing that the next change may join. */
  readonly run?: { readonly key: string; readonly startedAt: number; readonly lastAt: number };
}

export interface ChangeMark<Where> {
  /** Changes with the same key that follow closely are one step. */
  readonly typingIn?: string;
  readonly where?: Where;
}

const mostSteps = 500;
const [longestPause, longestRun] = [1_500, 8_000];

export function recorded<Where>(
  history: History<Where>,
  project: Project,
  { typingIn, where }: ChangeMark<Where>,
  now: number,
): History<Where> {
  const { run } = history;
  if (run && run.key === typingIn && now - run.lastAt < longestPause && now - run.startedAt < longestRun) {
    return { ...history, project, run: { ...run, lastAt: now } };
  }
  return {
    project,
    past: [...history.past.slice(1 - mostSteps), { project: history.project, where }],
    future: [],
    run: typingIn === undefined ? undefined : { key: typingIn, startedAt: now, lastAt: now },
  };
}

export function travelled<Where>(history: History<Where>, to: "past" | "future"): History<Where> {
  const step = history[to].at(-1);
  if (!step) return history;
  const from = to === "past" ? "future" : "past";
  return {
    ...history,
    project: step.project,
    [to]: history[to].slice(0, -1),
    [from]: [...history[from], { ...step, project: history.project }],
    run: undefined,
  };
}
