export { detectHarness, detectMode, modeFor, type HarnessId, type HarnessInfo } from "./detect.js";
export { hookGroups, kindOfCommonEvent, parseCommonEvent, renderCommonAnswer } from "./common-protocol.js";
export type { CommonDialect } from "./common-protocol.js";
export { parsePatch } from "./patch.js";
export { Payload, unreadable } from "./payload.js";
export { launchFromFolder, launchFromVariable, type Launch } from "./launch.js";
