export { compileCampaign, type Compilation } from "./compile.js";
export { formatDiagnostic, type Diagnostic } from "./diagnostics.js";
export { DEFAULT_CONSTANTS } from "./estimate.js";
export { irJsonSchema, type GraphIr } from "./ir/schema.js";
// By name: with `export type *`, the built types would promise that module's values too.
export type { AgentNode, Binding, Effort, Estimate, Halt, JsonSchema, NodeProfile, ParkedNode } from "./plan.js";
export type { Plan, PlanNode, ReduceNode, Template, Token } from "./plan.js";
export type { KnownAgent, PastRun, Surroundings } from "./surroundings.js";
export { toMermaid } from "./targets/mermaid.js";
export { toWorkflowScript, type SealedLaunch } from "./targets/workflow-script.js";
