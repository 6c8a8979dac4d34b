import type { EventKind, HookEvent } from "./events.js";
import type { Answer } from "./answer.js";

/** What the hook process prints and exits with. */
export interface HookReply {
  stdout: string;
  /** For the events at which a host takes a refusal only as an exit code and this text. */
  stderr?: string;
  exit: number;
}

export interface HostAbilities {
  /** The host can put a question to the user. Where it cannot, the runtime turns an ask into a block. */
  ask: boolean;
  /** The events at which an answer's `context` reaches the model. */
  context: readonly EventKind[];
  /** How many stops in a row it lets a hook refuse. 0 where there is no stop gate, and Infinity where it has no cap. */
  stopBlocks: number;
  /** A person's prompt can be told from one that the host or an agent wrote, so a CONFIRM code in it can count. */
  confirm: boolean;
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
