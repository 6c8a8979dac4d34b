// What the compiler is told of the project. It reads nothing itself.
import type { EstimateConstants } from "@checkrein/contracts";
import type { JsonSchema } from "./plan.js";

export interface KnownAgent {
  /** The name that a host knows it by. */
  name: string;
  /** From its front matter: a contract's name, or `prose`. */
  contract?: string;
}

/** What an import needs of a run's record. */
export interface PastRun {
  runId: string;
  /** ISO 8601. */
  when: string;
  summary: {
    decisions?: Record<string, unknown>;
    results?: Record<string, unknown>;
    contracts?: Record<string, string>;
  };
}

export interface Surroundings {
  /** The names of the project's checks. */
  gates?: readonly string[];
  /** The project's own schema for a contract, which is layered over the built-in ones. */
  contract?: (name: string) => JsonSchema | undefined;
  /** Without this, no `agentType` is checked. */
  agent?: (agentType: string) => KnownAgent | undefined;
  /** Each name that a host can be driven under, with that host's id. Without this, no `host` is checked. */
  hosts?: Readonly<Record<string, string>>;
  /** Asked only if the campaign has imports. `unreadable` names the records that could not be read. */
  runs?: () => { records: readonly PastRun[]; unreadable: readonly string[] };
  constants?: Partial<EstimateConstants>;
}
