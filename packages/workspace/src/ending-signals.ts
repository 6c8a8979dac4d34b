const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

// Siblings may each have their own copy of this module, and the process has only one way to end.
const IS_HANDLED_ELSEWHERE = "checkrein.keepsChildren.v1";

/** For a process that outlives these signals, and ends each of its children by an `AbortSignal` when it sees fit. */
export function keepChildrenOnEndingSignals(): void {
  Reflect.set(globalThis, Symbol.for(IS_HANDLED_ELSEWHERE), true);
}

/** A detached child does not get our Ctrl-C. Returns a function that stops watching. */
export function beforeThisProcessEnds(cleanUp: () => void): () => void {
  const stopWatching = (): void => {
    for (const name of ENDING_SIGNALS) process.off(name, onSignal);
  };
  const onSignal = (name: NodeJS.Signals): void => {
    if (Symbol.for(IS_HANDLED_ELSEWHERE) in globalThis) return;
    stopWatching();
    cleanUp();
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };
  for (const name of ENDING_SIGNALS) process.prependListener(name, onSignal);
  return stopWatching;
}
