import type { EventKind, HookEvent } from "./events.js";
import type { Answer } from "./feature.js";

/** What the hook process prints and exits with. */
export interface HookReply {
  stdout: string;
  exit: number;
}

export interface HostAbilities {
  /** The host can put a question to the user. Where it cannot, the runtime turns an ask into a block. */
  ask: boolean;
}

export interface HookGroup {
  matcher?: string;
  hooks: { type: "command"; command: string; commandWindows?: string; timeout: number; onFailure?: "block" }[];
}

/** A JSON settings file that lists groups of handlers under `hooks.<event>`. */
export interface Wiring {
  format: "hook-groups";
  /** Relative to the project root. */
  file: string;
  hooks: Record<string, HookGroup>;
  /** What the user must still do before the hooks run. */
  activation?: string;
}

/** Translates between one host and checkrein. It never decides anything. */
export interface Adapter {
  id: string;
  aliases: readonly string[];
  /** As people write it. */
  name: string;
  can: HostAbilities;
  /** The host's own folder, in a project and in the user's home. */
  folder: string;
  /** The project file that the host reads its instructions from. */
  instructionsFile: string;
  /** The environment variable in which the host names the project, if it has one. */
  projectVariable?: string;
  wiring: Wiring;
  /** What the host's name for an event stands for, if checkrein has a use for it. */
  kindOf(eventName: string): EventKind | undefined;
  /** Returns null for an event that checkrein has no use for. Throws if the payload cannot be read. */
  parse(payload: unknown): HookEvent | null;
  /** `event` is only a kind when the payload could not be read. An empty answer prints nothing. */
  render(answer: Answer, event: HookEvent | { kind: EventKind }): HookReply;
}
