import type { Environment, GuardContext, Level, Prompt } from "@checkrein/contracts";

/** Returns null to let an action pass. It must answer at once: a promise blocks, as does a throw. */
export type Guard = (ctx: GuardContext) => Prompt | null;

/** An action, with what the caller knows about it. User guards receive every field. */
export interface PolicyContext extends GuardContext {
  maxLines?: number;
  agentType?: string;
  existingLines?: number;
  existingContent?: string;
  neverApproval?: boolean;
}

export interface PolicyOptions {
  /** Levels by rule id. They also apply to a user guard's prompt that has a `ruleId`. */
  rules?: Record<string, Level>;
  /** The default is the nearest folder with a `.git`, from the action's `cwd` upwards, or else `cwd` itself. */
  projectRoot?: string;
  /** The default is `HOME` in `env`, or else the user's home. */
  home?: string;
  /** Where checkrein keeps its records. The default follows `CHECKREIN_HOME` and `XDG_STATE_HOME` in `env`. */
  stateHome?: string;
  /** The variables that a command starts with. The default is `process.env`. */
  env?: Environment;
}

export interface PolicyResult {
  /** A block and an ask are both `deny`; `prompt.kind` tells them apart. A note is `warn`. */
  decision: "allow" | "deny" | "warn";
  /** The prompt as text, or null if there is none. */
  message: string | null;
  prompt?: Prompt;
  meta?: Record<string, unknown>;
}

export interface RuleInfo {
  /** `pack/name`. It never changes. */
  readonly id: string;
  /** The level that applies unless `rules` sets another. */
  readonly level: Exclude<Level, "off">;
  readonly summary: string;
}
