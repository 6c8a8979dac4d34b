export { APEX } from "./apex/preset.js";
export { judgeTaste, workflowFeatures, type Services, type TasteCall } from "./feature.js";
export { APEX_LEVELS } from "./levels.js";
export { findPrdFolders } from "./prd/layout.js";
export { readPrdStatus, type PrdStatus, type PrdTaskStatus } from "./prd/status.js";
export { compactPrdTask, validatePrdTask, type PrdValidation } from "./prd/validate.js";
export { extractText } from "./reply-text.js";
export * from "./responses/index.js";
export { settingsOf } from "./settings.js";
export { parseFrontmatter } from "./references/frontmatter.js";
export { loadRefs } from "./references/library.js";
export { routeReferences, scoreReferences, type Route, type ScoredRef } from "./references/routing.js";
export { activityFor, recordActivity, type FinishedCall } from "./tracking/activities.js";
export { APEX_GATES, brainstormGate, docConsultedGate, evaluateApex, freshnessGate } from "./tracking/gates.js";
export { isDocConsulted, solidReadGate, type ApexContext, type ApexGate } from "./tracking/gates.js";
export { agentsFresh, emptyTrack, recordAgent, recordDoc, recordRefRead } from "./tracking/track.js";
export type { Activity, Quality, Track } from "./tracking/track.js";
// By name: with `export type *`, the CLI's built types would promise that module's values too.
export type {
  CacheGroup,
  CallSelector,
  CapGroup,
  CodePattern,
  DeclarationKind,
  DocumentCheck,
  EvidenceRule,
  EvidenceSettings,
  FileSizeSettings,
  Pipeline,
  PlacementRule,
  PrdSettings,
  RefMeta,
  Reminder,
  Requirement,
  ResponseSettings,
  SurroundingsSettings,
  TasteSettings,
  ToolGroup,
  WorkflowSettings,
} from "@checkrein/contracts/workflow";
export { diagnoseEvidence } from "./evidence/diagnose.js";
export * from "./taste/library.js";
