import type { AgentDriver, AgentEvent, AgentResult, AgentTask } from "@checkrein/adapters-core/driver";
import type { Config, Environment, Records } from "@checkrein/contracts";
import type { GateInspector, Progress, Ruling } from "@checkrein/done-gate";
import type { Secret } from "@checkrein/policy-core";
import type { LoopLimits, Spending } from "./budget.js";
import type { CommitReport } from "./commits.js";
import type { LoopEnding } from "./record.js";

export interface LoopOptions extends LoopLimits {
  /** Any folder of the project. */
  cwd: string;
  driver: AgentDriver;
  /** For each agent. The checks, git's everyday verbs and checkrein's own are allowed anyway. */
  task?: Pick<AgentTask, "model" | "effort" | "access" | "allowedCommands" | "maxTurns">;
  /** It holds for the whole loop, whatever an agent makes of the file. */
  config: Config;
  inspectors?: readonly GateInspector[];
  /** Where the gate keeps its baseline and its verdicts. */
  projectRecords: Records;
  /** Whether to commit what each agent leaves. The default is true. */
  commits?: boolean;
  /** The project's declared credentials. A new file among them is never committed. */
  secrets?: readonly Secret[];
  /** Takes the files as they are, and forgets what an earlier loop left red or loosened. */
  isFresh?: boolean;
  env?: Environment;
  /** Ends the agent or the checks at once. Their work stays in the working tree. */
  signal?: AbortSignal;
  onProgress?: (progress: LoopProgress) => void;
}

export type LoopProgress =
  | { kind: "iteration"; number: number; of: number; slice: string | undefined }
  | { kind: "agent"; event: AgentEvent }
  | { kind: "agent-ended"; result: AgentResult }
  | { kind: "commit"; report: CommitReport }
  | { kind: "gate"; progress: Progress }
  /** `lacks` is what the work file still needs, besides a pass. */
  | { kind: "judged"; ruling: Ruling; lacks: string[]; saysDone: boolean };

export interface LoopResult extends Spending {
  ending: LoopEnding;
  /** One or two sentences. */
  reason: string;
  /** The gate's last, if it ran. */
  verdict?: Ruling["verdict"];
  /** What the work file still needs. */
  lacks: string[];
  /** What a person should know of the whole run: waivers, changed terms, and files that were not committed. */
  remarks: string[];
  /** Holds each iteration's events. */
  logFolder: string;
}
