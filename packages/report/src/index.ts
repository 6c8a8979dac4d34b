export { gatherReport, type GatherOptions } from "./gather/index.js";
export { headlineOf } from "./page/headline.js";
export { renderReport } from "./page/index.js";
export type * from "./types.js";
export { REPORT_FILE, writeReport } from "./write.js";
