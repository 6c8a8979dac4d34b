export { compileCampaign, type Compilation } from "./compile.js";
export { formatDiagnostic, type Diagnostic } from "./diagnostics.js";
export { DEFAULT_CONSTANTS } from "./estimate.js";
export { irJsonSchema, type GraphIr } from "./ir/schema.js";
export type * from "./plan.js";
export type { KnownAgent, PastRun, Surroundings } from "./surroundings.js";
export { toMermaid } from "./targets/mermaid.js";
export { toWorkflowScript, type SealedLaunch } from "./targets/workflow-script.js";
