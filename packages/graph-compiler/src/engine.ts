// For what runs a plan: the engine, and the rules that a runner and its records must share with it.
export { resolveArguments, toArguments } from "./engine/arguments.js";
export { walkPlan } from "./engine/campaign.js";
export { faultsAgainst, faultsIn } from "./engine/conform.js";
export { evidenceIn, isSameAct } from "./engine/effect.js";
export type * from "./engine/host.js";
export { asText, brief, fieldOf, isRecord, listOf, own } from "./engine/json.js";
export { fieldsOf, resolve as resolveSchema, typesOf } from "./engine/schemas.js";
export type * from "./engine/summary.js";
export { isSoundStatus } from "./engine/summary.js";
export { holds } from "./engine/verdicts.js";
