// The parts that cases and configs are made of.

/** A driver or an answerer, by name. */
export type Ref = string | { name: string; config?: Record<string, unknown> };

/** A folder, from `fixturesRoot` or else from the case's file. */
export type FixturesRef = string | { kind: "dir"; path: string };

/** Each ends the agent with the exit reason `limit`. */
export interface Limits {
  /** Of the agent's own time. The default is an hour. */
  timeoutMs?: number;
  maxTokens?: number;
  maxCostUsd?: number;
  /** The default is 50,000. */
  maxEvents?: number;
  /** The default is 10 MiB. */
  maxEventBytes?: number;
}

/** The model behind the persona and the judge. */
export interface Harness {
  provider: "claude-code" | "codex";
  model: string;
  command?: string;
  reasoningEffort?: "none" | "minimal" | "low" | "medium" | "high" | "xhigh";
}

/** US dollars for a million tokens of each kind. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheCreation?: number;
}

export interface Profile {
  driver?: Ref;
  answerer?: Ref;
  harness?: Harness;
}
