// The hooks that a host's wiring lists.
import { LAUNCHER_FILE, type Adapter, type EventKind } from "@checkrein/contracts";

/** In seconds, and longer than checkrein lets its own git calls and checks run. */
const TIMEOUTS: Record<EventKind, number> = {
  "session-start": 60,
  prompt: 60,
  "before-tool": 30,
  "after-tool": 180,
  "agent-start": 30,
  "agent-stop": 30,
  stop: 600,
  "task-completed": 600,
  "teammate-idle": 30,
  "before-compaction": 30,
  compaction: 30,
  "instructions-loaded": 30,
  "session-end": 3,
};

export const STOP_SECONDS = TIMEOUTS.stop;

export interface WiredEvent {
  /** A hook's command names it, so that the hook knows how to answer even when it cannot read the payload. */
  event: string;
  seconds: number;
  /** Only before a tool: a stop that failed closed could never end. */
  failsClosed: boolean;
}

/** One hook for each event, by the event's name. */
export function hooksFor<Hook>(
  adapter: Pick<Adapter, "name" | "can" | "kindOf">,
  events: readonly string[],
  toHook: (wired: WiredEvent) => Hook,
): Record<string, Hook> {
  const hooks = events.map((event): [string, Hook] => {
    const kind = adapter.kindOf(event);
    if (!kind) throw new RangeError(`${event} is not an event of ${adapter.name}`);
    const seconds = Math.min(TIMEOUTS[kind], (adapter.can.stopTimeoutMs ?? Infinity) / 1000);
    return [event, toHook({ event, seconds, failsClosed: kind === "before-tool" })];
  });
  return Object.fromEntries(hooks);
}

/** Whether a hook or a file is checkrein's. */
export function runsLauncher(value: unknown): boolean {
  return JSON.stringify(value ?? null).includes(LAUNCHER_FILE);
}
