// By name, as the schemas beside these types would bring zod into every user's type check.
export { regexOf } from "./config-values.js";
export type {
  CallSelector,
  DocumentCheck,
  EvidenceRule,
  EvidenceSettings,
  Pipeline,
  RefMeta,
  Reminder,
  Requirement,
} from "./workflow/evidence.js";
export type { PrdSettings } from "./workflow/prd.js";
export type { CacheGroup, CapGroup, ResponseSettings, ToolGroup } from "./workflow/responses.js";
export type { WorkflowSettings } from "./workflow/settings.js";
export type { SurroundingsSettings } from "./workflow/surroundings.js";
export type { CodePattern, DeclarationKind, FileSizeSettings, PlacementRule, TasteSettings } from "./workflow/taste.js";
