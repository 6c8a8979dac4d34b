const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let isHandledElsewhere = false;

/** For a process that outlives these signals, and ends each of its children by an `AbortSignal` when it sees fit. */
export function keepChildrenOnEndingSignals(): void {
  isHandledElsewhere = true;
}

/** A detached child does not get our Ctrl-C. Returns a function that stops watching. */
export function beforeThisProcessEnds(cleanUp: () => void): () => void {
  const stopWatching = (): void => {
    for (const name of ENDING_SIGNALS) process.off(name, onSignal);
  };
  const onSignal = (name: NodeJS.Signals): void => {
    if (isHandledElsewhere) return;
    stopWatching();
    cleanUp();
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };
  for (const name of ENDING_SIGNALS) process.prependListener(name, onSignal);
  return stopWatching;
}
