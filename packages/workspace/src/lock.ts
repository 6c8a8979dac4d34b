import fs from "node:fs";
import path from "node:path";
import { WorkspaceError, hasErrorCode, tolerateFileErrors } from "./errors.js";
import { statIfPresent } from "./files.js";
import { LONGEST_TIMER_MS } from "./timers.js";

const POLL_MS = 100;
const STALE_MS = 10_000;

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
      release = await lock(file, { lockfilePath: file, realpath: false, stale: STALE_MS, onCompromised });
    } catch (error) {
      if (!hasErrorCode(error, "ELOCKED")) throw error;
      if (attempt === 0) onWait?.();
      bringToPresent(file);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
  try {
    return await work();
  } finally {
    if (state.isHeld) await release();
  }
}

/** A lock from before the clock was set back would not go stale until its time came round again. */
function bringToPresent(file: string): void {
  const now = new Date();
  if ((statIfPresent(file)?.mtimeMs ?? 0) < now.getTime() + STALE_MS) return;
  tolerateFileErrors(() => {
    fs.utimesSync(file, now, now);
  });
}

/**
 * Does `work` while no other process holds the lock at this path. If that is not free within `waitMs`, 5 seconds by
 * default, it throws `CHECKREIN_LOCKED` and does no work. A killed process's lock is taken over after ten seconds.
 */
export async function withTimedLock<Result>(
  file: string,
  work: () => Result | Promise<Result>,
  { waitMs = 5000 }: { waitMs?: number } = {},
): Promise<Result> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const message = `${file} is still locked after ${waitMs} ms. Try again when the process that holds it has finished.`;
  const waiting = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  // The time starts with the wait, so that a free lock is taken however short it is.
  const onWait = (): void => {
    timer = setTimeout(
      () => {
        waiting.abort(new WorkspaceError("CHECKREIN_LOCKED", message));
      },
      Math.min(waitMs, LONGEST_TIMER_MS),
    );
  };
  try {
    return await withLock(file, async () => work(), { signal: waiting.signal, onWait });
  } finally {
    clearTimeout(timer);
  }
}
