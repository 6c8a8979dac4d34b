import type { GateInspector } from "./trial.js";

export interface DoneGateOptions {
  /** Folders that hold the agent hosts' own state. Changes in them are not code. */
  agentFolders?: readonly string[];
  /** Called only when there is a change to inspect, so that their code need not load before. */
  inspectors?: () => Promise<readonly GateInspector[]>;
}
