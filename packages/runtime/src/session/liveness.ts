// Evidence that a host really runs the hooks. Being wired proves nothing: some hosts skip hooks without a word.
import type { EventKind, RecordFormat, Records } from "@checkrein/contracts";

export interface Firing {
  /** Epoch milliseconds. */
  at: number;
  event: string;
}

const firingFormat: RecordFormat<Firing> = {
  version: 1,
  parse(data) {
    const { at, event } = data as Partial<Record<keyof Firing, unknown>>;
    return typeof at === "number" && typeof event === "string" ? { at, event } : undefined;
  },
};

export function noteFiring(project: Records, host: string, event: EventKind, at: number): void {
  project.write(`hosts/${host}`, firingFormat, { at, event });
}

/** Only a turn's first tool calls are noted, so that the others write nothing. */
export function lastFiring(project: Records, host: string): Firing | undefined {
  return project.read(`hosts/${host}`, firingFormat);
}
