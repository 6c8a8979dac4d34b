export type { Backup, LeftOut } from "./backup/backup.js";
export { planRestore, restoreBackup, type RestorePlan } from "./backup/restore.js";
export { saveBackup, type BackupOptions, type BackupRequest } from "./backup/save.js";
export { captureCommand } from "./capture.js";
export { headCommit, listVisibleFiles } from "./checkout.js";
export { quoteForShell, runCommand, type CommandOptions, type CommandResult } from "./command.js";
export { beforeThisProcessEnds, keepChildrenOnEndingSignals } from "./ending-signals.js";
export { ambientSecrets, isCredentialName } from "./environment.js";
export { WorkspaceError, hasErrorCode, tolerateFileErrors } from "./errors.js";
export {
  decodeText,
  listFolder,
  makeIgnoredFolder,
  readEditableFile,
  readExactFile,
  readTextFile,
  removeDrafts,
  isDraftOf,
  replaceFile,
  replacePrivateFile,
  replaceUnchangedFile,
  statIfPresent,
} from "./files.js";
export { parseVersioned } from "./format.js";
export { git, gitEnvironment, type GitOptions } from "./git.js";
export { fingerprint, sha256 } from "./hash.js";
export { Journal } from "./journal.js";
export { appendLine, readLines } from "./lines.js";
export { withLock, withTimedLock } from "./lock.js";
export { maskPlainSecrets, maskSecrets } from "./mask.js";
export { BoundedOutput } from "./output.js";
export { isPackage, packageOf } from "./packages.js";
export { foldersAbove, isWithin, resolveInside, toPosix } from "./paths.js";
export { localPool } from "./pool.js";
export { isProcessAlive, killProcessTree, type ProcessControl } from "./process-tree.js";
export { findProgram } from "./programs.js";
export { removeFolder, removeFolderNow } from "./removal.js";
export { RecordFolder } from "./records.js";
export { findProjectRoot, findRepository, requireRepository, type Repository } from "./repository.js";
export { pendingSabotage, recoverSabotage, type SabotageSite } from "./sabotage/journal.js";
export { runSabotage, whyInconclusive } from "./sabotage/run.js";
export type {
  Sabotage,
  SabotageCommand,
  SabotageOptions,
  SabotageResult,
  SabotageStage,
  SabotageStep,
} from "./sabotage/run.js";
export { listUnversioned, supplyUnversioned } from "./scratch/ignored-files.js";
export { scratchTrees, withTempFolder, type ScratchOptions, type ScratchTree } from "./scratch/trees.js";
export { Snapshots, type FileChange, type SnapshotOptions, type TreeEntry } from "./snapshots.js";
export { languageOf, readSource, type Language, type Source } from "./source-text.js";
export { blobsOf, stagedChanges, type IndexEntry, type StagedChange } from "./staged.js";
export { findHome, findStateHome, projectRecords, pruneState, sessionRecords, userFolderOf } from "./state.js";
export { findStrays } from "./strays.js";
export { LONGEST_TIMER_MS } from "./timers.js";
