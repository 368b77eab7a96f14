export interface LockHolder {
  /** Another tab wants the project: save, and stop editing. */
  readonly onTaken: () => Promise<void>;
}

export type Release = () => void;

// Long enough for a page that is being reloaded to let go, and for a live tab to save.
const [waitToOpen, waitToTakeOver] = [500, 3_000];

/** One tab edits a project at a time. Resolves to undefined while another has it. */
export async function lockProject(id: string, holder: LockHolder, takeOver = false): Promise<Release | undefined> {
  // Plain http has no locks. The revision check still keeps one tab from saving over another.
  if (!("locks" in navigator)) return () => {};
  const name = `cowork-plugin-studio:${id}`;
  const channel = new BroadcastChannel(name);
  const request = (options: LockOptions): Promise<Release | undefined> =>
    new Promise((resolve) => {
      let isHeld = false;
      const hold = (): Promise<void> =>
        new Promise((release) => {
          isHeld = true;
          channel.onmessage = () => void holder.onTaken().then(release);
          resolve(release);
        });
      void navigator.locks
        .request(name, options, hold)
        .catch(() => (isHeld ? holder.onTaken() : resolve(undefined)))
        .finally(() => isHeld && channel.close());
    });

  if (takeOver) channel.postMessage("take-over");
  const granted = await request({ signal: AbortSignal.timeout(takeOver ? waitToTakeOver : waitToOpen) });
  // A frozen tab does not answer.
  const release = granted ?? (takeOver ? await request({ steal: true }) : undefined);
  if (!release) channel.close();
  return release;
}
