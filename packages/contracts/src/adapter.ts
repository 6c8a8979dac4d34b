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
  /** An answer's `notice` is shown to the person. */
  notices: boolean;
  /** A call is denied when the hook crashes or cannot start. */
  failsClosed: boolean;
  /** What a sub-agent's tool calls say of it. Unset where they cannot be told from its lead's. */
  agentOnCalls?: "id" | "id-and-type";
  /** How long it waits for the answer to a stop, if that is less than the ten minutes that the wiring asks for. */
  stopTimeoutMs?: number;
  /** An answer's `servedReply` reaches the model, and the turn goes on. */
  servesReplies?: boolean;
  /** It shows a hook no more than this many characters of a tool's reply. */
  longestReply?: number;
  /** It takes an answer's `newInput` without being told to allow the call. */
  rewritesInput?: boolean;
  /** It has a sound of its own for the end of a turn. */
  hasStopSound?: boolean;
}

/** A finished call, as a host's transcript has it. */
export type PastCall = Pick<HookEvent<"after-tool">, "call" | "hasFailed" | "exit" | "output" | "reply" | "agentId"> & {
  /** Epoch milliseconds. */
  at: number;
};

/** Translates between one host and checkrein. It never decides anything. */
export interface Adapter {
  id: string;
  aliases: readonly string[];
  /** As people write it. */
  name: string;
  /** The version of the real host that the tests run. Without one, the adapter follows documentation only. */
  testedVersion?: string;
  can: HostAbilities;
  /** The host's own folder, in a project and in the user's home. */
  folder: string;
  /** Its folder in the user's home, if that has another name. */
  homeFolder?: string;
  /** The environment variable that moves its folder out of the home. */
  homeVariable?: string;
  /** The file in that folder with the user's instructions for every project. */
  userInstructionsFile?: string;
  /** The project file that the host reads its instructions from. */
  instructionsFile: string;
  /** The environment variable in which the host names the project, if it has one. */
  projectVariable?: string;
  /** Globs for the project's files that wire it. The wiring itself is the package's `/wiring` entry. */
  wiringFiles: readonly string[];
  /** Whether this host sent the payload, to a hook that was wired for the host with the id `wiredFor`. */
  recognises?(payload: unknown, wiredFor: string): boolean;
  /** For a host that may skip the hooks of a call. What cannot be read is left out. */
  pastCalls?(transcriptPath: string, sessionId: string): PastCall[];
  /** What the host's name for an event stands for, if checkrein has a use for it. */
  kindOf(eventName: string): EventKind | undefined;
  /**
   * Returns null for an event that checkrein has no use for. Throws if the payload cannot be read. `eventName` is the
   * event that the hook was wired to, for hosts whose payloads do not name it.
   */
  parse(payload: unknown, eventName?: string): HookEvent | null;
  /** `event` is only a kind when the payload could not be read. An empty answer passes in silence. */
  render(answer: Answer, event: HookEvent | { kind: EventKind }): HookReply;
}
