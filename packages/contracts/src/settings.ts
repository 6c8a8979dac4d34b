import type { Level } from "./prompt.js";
import type { PrdSettings } from "./workflow/prd.js";
import type { WorkflowSettings } from "./workflow/settings.js";

/** One named part of the Definition of Done. */
export interface Check {
  name: string;
  /** A shell command, run from the project root. Exit 0 is green. */
  run: string;
  /** A quick command for one edited file, which `{file}` stands for. */
  changed?: string;
  /** Globs for the files that `changed` applies to. Omitted means every code file. */
  files?: string[];
  timeoutMs?: number;
  /** `ci` marks a check that is too slow for a stop. */
  when: "stop" | "ci";
  /** The cross-check leaves out `lint`, which covers type checks and formatters too. Omitted means a guess. */
  kind?: "test" | "build" | "lint";
}

/** A rule with no code. Every matcher that is given must match. Each is a glob, or a list of them. */
export interface DeclaredGuard {
  id: string;
  level: Level;
  message: string;
  program?: string | string[];
  args?: string | string[];
  paths?: string | string[];
}

/** The service that turns lessons and queries into vectors. */
export interface EmbedderSettings {
  provider: "none" | "voyage" | "openai" | "gemini";
  model?: string;
  dimensions?: number;
  /** In place of the provider's own, up to and including its version, as in `http://127.0.0.1:8080/v1`. */
  baseUrl?: string;
}

/** The config's `memory`, as it was written. */
export interface MemorySettings {
  /** Whether a session starts with the results for its goal and its changed files. */
  sessionRecall?: boolean;
  /** Whether each prompt brings the results that clearly match it. */
  promptRecall?: boolean;
  /** How long a lesson rests after it was given. */
  cooldown?: string;
  /** The least time between two reminders to write lessons, or false for none. */
  reminder?: string | false;
  /** Whether filed lessons go into a committed file. */
  commit?: boolean;
  embedder?: EmbedderSettings;
}

/** What a campaign's estimate assumes. A call costs `(prefix + work × effort) × model weight × scale`. */
export interface EstimateConstants {
  /** The tokens of a cold prompt prefix. */
  prefix: number;
  /** What a warm prefix costs, as a share of that. */
  warmShare: number;
  work: number;
  treeCheckWork: number;
  /** More work for each character of a node's prompt. */
  perPromptCharacter: number;
  scale: number;
  efforts: Partial<Record<"low" | "medium" | "high" | "xhigh" | "max", number>>;
  /** By a text that the model's id holds. Any other model weighs 1. */
  models: Record<string, number>;
}

/** `checkrein.config.json`, with its defaults filled in. */
export interface Config {
  /** The `strict` preset is on. */
  strict: boolean;
  checks: Check[];
  /** Levels by rule id, where they differ from the rule's own. */
  rules: Record<string, Level>;
  guards: DeclaredGuard[];
  /** Modules that call `registerGuard`, relative to the project's root. */
  extensions: string[];
  tests: {
    /** Globs for paths that are tests, or are not, whatever the defaults say. */
    include: string[];
    exclude: string[];
    crossCheck: boolean;
  };
  ratchets: {
    /** Globs for files that the armed ratchets do not read, such as generated code. */
    exclude: string[];
    /** Whether a new `@ts-expect-error` is red. */
    expectError: boolean;
    /** Lint rules that are only about style, so that turning one off is not counted. */
    styleRules: string[];
    /** A file of Cardano protocol parameters, which replace the built-in limits. */
    protocolParams?: string;
    /** More arguments for `dafny audit`. */
    dafnyArgs: string[];
  };
  /** Globs for more files that define what green means. */
  contractFiles: string[];
  /** Whether an agent's waiver needs a person's approval, or only a recorded reason. */
  waivers: "approved" | "recorded";
  session: {
    briefing: boolean;
    /** Whether marking a task done runs the checks. */
    completionCheck: boolean;
    /** A call that is blocked again this soon is a repeat. */
    repeatWindowMs: number;
    /** No CONFIRM code counts this soon after a sub-agent started or stopped. */
    subagentWindowMs: number;
  };
  stop: {
    /** How many times in a row an agent is sent back. */
    maxBlocks: number;
    /** The deadline for a whole stop. */
    timeoutMs: number;
    /** Send the agent back up to the cap, even if it has changed nothing. `strict` does so too. */
    insist: boolean;
  };
  /** These apply where there is a work file. */
  work: {
    /** Where the gate's Evidence rows go. */
    evidence: "file" | "local";
    /** What happens to a compaction that would lose the reasons for a change. */
    compaction: "block" | "warn" | "off";
    /** Whether a green stop needs a decision, a note or a statement that there was nothing to decide. */
    writeItDown: boolean;
  };
  hygiene?: {
    /** Globs for files that are not scanned while git does not track them. */
    exclude?: string[];
    /** Regular expressions for lines that are no finding. */
    allow?: string[];
  };
  memory?: MemorySettings;
  graph?: { estimate?: Partial<EstimateConstants> };
  /** The `apex` preset is on. */
  apex?: boolean;
  /** As it was written, without the preset. In a hook it is set whenever any workflow rule is on. */
  workflow?: WorkflowSettings;
  prd?: PrdSettings;
}
