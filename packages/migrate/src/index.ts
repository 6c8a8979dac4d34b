export { findOldLayouts, type Layout } from "./layouts.js";
export { applyMigration, finalizeMigration, planMigration, unmovedLedgers } from "./migration.js";
export type { MigrationOptions, MigrationReport, MoveReport, WiringEdit } from "./migration.js";
export type { HostFolders, Site } from "./old-project.js";
