const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A detached child does not get our Ctrl-C. Returns a function that stops watching. */
export function beforeThisProcessEnds(cleanUp: () => void): () => void {
  const stopWatching = (): void => {
    for (const name of ENDING_SIGNALS) process.off(name, onSignal);
  };
  const onSignal = (name: NodeJS.Signals): void => {
    stopWatching();
    cleanUp();
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };
  for (const name of ENDING_SIGNALS) process.prependListener(name, onSignal);
  return stopWatching;
}
