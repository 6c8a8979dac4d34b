// What the gate does only in a project with a work file. It is loaded apart, as it brings the Markdown parser with it.
export { witness } from "./evidence/gate-row.js";
export { inspectWorkFile } from "./evidence/inspect.js";
export { writeGateRow } from "./evidence/write.js";
export { afterCompaction, judgeCompaction } from "./reasoning/compaction.js";
export { rememberReasons } from "./reasoning/window.js";
export { demandReasons } from "./reasoning/write-it-down.js";
