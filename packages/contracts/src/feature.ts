import type { Adapter, HostAbilities } from "./adapter.js";
import type { Answer } from "./answer.js";
import type { EventKind, HookEvent } from "./events.js";
import type { Prompt } from "./prompt.js";
import type { Records } from "./records.js";
import type { Config } from "./settings.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A turn runs from a person's prompt to the stop that is let through. */
export interface Turn {
  /** This event opens a turn: a session starts, or a person has written. */
  isStarting: boolean;
  /**
   * When the agent first made a call that can write, in epoch milliseconds. It is null if there has been none since the
   * last finished stop, and undefined if this session has not been seen before.
   */
  wroteAt: number | null | undefined;
  /** No call that can write has been made since the last stop, even one that was refused. */
  isQuietSinceStop: boolean;
}

export interface HookContext {
  /** The governed project. It need not be a git repository. */
  root: string;
  config: Config;
  can: HostAbilities;
  /** The host that made the call, if one did. */
  adapter?: Adapter;
  /** As it stood before this event. */
  turn: Turn;
  /** This is the result of a call that checkrein asked about, and that a person said yes to. */
  wasApproved: boolean;
  /** For an observer: the strongest verdict of the gates that have run before it. */
  verdict?: Prompt;
  /** For an observer: what the features before it have to tell the human. */
  notice?: string;
  env: Environment;
  home: string;
  /** Epoch milliseconds. */
  now: number;
  /** The folder that holds every project's records. */
  stateHome: string;
  /** Shared by all sessions in this worktree. */
  projectRecords: Records;
  sessionRecords: Records;
}

export type Handler<Kind extends EventKind> = (
  event: HookEvent<Kind>,
  context: HookContext,
) => Answer | undefined | Promise<Answer | undefined>;

/** Something that checkrein does in hooks. */
export interface Feature {
  name: string;
  /** Handlers that can refuse. If one throws before a tool call, the call is denied. */
  gates?: { [Kind in EventKind]?: Handler<Kind> };
  /** Handlers that keep records or give advice. If one throws, the human is told and no verdict changes. */
  observers?: { [Kind in EventKind]?: Handler<Kind> };
  /** Loads more features, which run after it, for a config that asks for them. A failure counts as a gate's. */
  optIn?: (config: Config) => Promise<readonly Feature[]> | undefined;
}
