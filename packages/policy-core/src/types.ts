import type { Environment, GuardContext, Level, Prompt } from "@checkrein/contracts";
import type { Effects } from "./effects/public.js";
import type { GitFacts } from "./loss/git-facts.js";

/** Returns null to let an action pass. It must answer at once: a promise blocks, as does a throw. */
export type Guard = (ctx: GuardContext) => Prompt | null;

/** A guard that also reads what the action would do. Any `Guard` is one. */
export type EffectsGuard = (ctx: GuardContext & { readonly effects: Effects }) => Prompt | null;

/** An action, with what the caller knows about it. User guards receive every field. */
export interface PolicyContext extends GuardContext {
  /** Turns the size rule on for this call of `evaluate`. */
  maxLines?: number;
  agentType?: string;
  /** The length of the file before an edit. With neither this nor `existingContent`, the file is read. */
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
  /** Consulted only about a discard. The default is a new `createGitFacts()` for each decision. */
  git?: GitFacts;
  /** Whether this session is known to have created an untracked file, by its absolute path. Losing one is silent. */
  isSessionFile?: (path: string) => boolean;
  /** The agent types that `maxLines` does not bind. The default is that of the `apex` preset. */
  sizeExemptAgents?: readonly string[];
  customRules?: readonly CustomRule[];
  /** For this decision alone. They follow the registered guards. */
  guards?: readonly EffectsGuard[];
  /** The files that the project's extensions are made of, absolute or relative to the project. */
  extensionFiles?: readonly string[];
  /** The entries of the credentials manifest. */
  secrets?: readonly Secret[];
}

/** A rule with no code. Every field that is given must match. Each is a glob, or a list of them. */
export interface CustomRule {
  id: string;
  level: Level;
  message: string;
  /** One of these matches the program's name. */
  program?: string | readonly string[];
  /** Each of these matches an argument, or several arguments in a row. */
  args?: string | readonly string[];
  /** One of these matches a file that is changed or deleted or, with `program` or `args`, one that is named. */
  paths?: string | readonly string[];
}

/** A declared credential. */
export interface Secret {
  id: string;
  /** Globs for its files: relative to the project, absolute, or starting with `~/`. */
  paths?: readonly string[];
  /** Globs for whole commands that print it. */
  emits?: readonly string[];
  why?: string;
}

export interface PolicyResult {
  /** A block and an ask are both `deny`; `prompt.kind` tells them apart. A note is `warn`. */
  decision: "allow" | "deny" | "warn";
  /** The prompt as text, or null if there is none. */
  message: string | null;
  prompt?: Prompt;
  meta?: Record<string, unknown>;
}

/** All that was worked out about one action. */
export interface Judgement {
  /** The verdict: the strongest of the findings, or null. */
  readonly prompt: Prompt | null;
  /** In the order of the rules, at their configured levels. */
  readonly findings: readonly Finding[];
  readonly effects: Effects;
  /** Whatever the verdict and the levels are. It is worked out on first use, so read it before the action runs. */
  readonly atRisk: AtRisk;
}

export interface Finding {
  readonly prompt: Prompt;
  /** The part of the action that the rule fired on. A user guard's finding has none. */
  readonly matched?: string;
}

/** The work that an action could discard. Whatever git or a build can bring back is left out. */
export interface AtRisk {
  readonly paths: readonly PathAtRisk[];
  readonly commits: readonly CommitAtRisk[];
}

export interface PathAtRisk {
  /** Absolute. A file or a folder, which git may be ignoring. */
  readonly path: string;
  /** The path is a repository's root and stands for all its uncommitted work, as the files could not be told. */
  readonly isWorkingTree: boolean;
  /** The root of the repository around it, if there is one. */
  readonly repository?: string;
}

export interface CommitAtRisk {
  readonly repository: string;
  /** The full id of a dropped stash, or of the tip of a dropped or moved branch. */
  readonly id: string;
  /** What holds it now, as in `refs/heads/fix` or `stash@{0}`. */
  readonly ref: string;
}

export interface RuleInfo {
  /** `pack/name`. It never changes. */
  readonly id: string;
  /** The level that applies unless `rules` sets another. */
  readonly level: Exclude<Level, "off">;
  readonly summary: string;
}
