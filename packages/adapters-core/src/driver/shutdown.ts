// One set of listeners for all the agents that run, since Node warns from the eleventh on.
import { beforeThisProcessEnds } from "@checkrein/workspace";

const cleanUps = new Set<() => void>();
let stopWatchingSignals: (() => void) | undefined;

/** Calls `cleanUp` if this process exits or is told to end. Returns a function that stops watching. */
export function onShutdown(cleanUp: () => void): () => void {
  if (cleanUps.size === 0) {
    stopWatchingSignals = beforeThisProcessEnds(cleanUpAll);
    process.on("exit", cleanUpAll);
  }
  cleanUps.add(cleanUp);
  return () => {
    forget(cleanUp);
  };
}

function cleanUpAll(): void {
  for (const cleanUp of cleanUps) {
    forget(cleanUp);
    cleanUp();
  }
}

function forget(cleanUp: () => void): void {
  if (!cleanUps.delete(cleanUp) || cleanUps.size > 0) return;
  stopWatchingSignals?.();
  process.off("exit", cleanUpAll);
}
