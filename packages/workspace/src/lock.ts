import { hasErrorCode } from "./errors.js";

const POLL_MS = 100;

/**
 * Does `work` while no other process holds the lock at this path, whose folder must exist. A lock left by a killed
 * process is taken over after ten seconds. Aborting the signal ends the wait with the signal's reason.
 */
export async function withLock<Result>(
  file: string,
  work: () => Promise<Result>,
  { signal, onWait }: { signal?: AbortSignal; onWait?: () => void } = {},
): Promise<Result> {
  const { lock } = (await import("proper-lockfile")).default;
  const state = { isHeld: true };
  // The work itself may remove the lock, with `git clean` say. That leaves nothing to release and harms no result.
  const onCompromised = (): void => {
    state.isHeld = false;
  };

  let release: (() => Promise<void>) | undefined;
  for (let attempt = 0; !release; attempt++) {
    signal?.throwIfAborted();
    try {
      release = await lock(file, { lockfilePath: file, realpath: false, onCompromised });
    } catch (error) {
      if (!hasErrorCode(error, "ELOCKED")) throw error;
      if (attempt === 0) onWait?.();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
  try {
    return await work();
  } finally {
    if (state.isHeld) await release();
  }
}
