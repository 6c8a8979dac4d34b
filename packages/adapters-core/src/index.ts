export { parseCommonEvent, renderCommonAnswer, type CommonDialect } from "./common-protocol.js";
export { COMMON_TOOLS } from "./common-tools.js";
export {
  detectHarness,
  detectMode,
  hostsWithHooks,
  hostsWithoutHooks,
  modeFor,
  type HarnessId,
  type HarnessInfo,
} from "./detect.js";
export { COMMON_EVENTS, kindIn, ownKindIn, type EventNames } from "./event-names.js";
export { exitIn, inferOutcome, shellOutcome, type Outcome } from "./outcome.js";
export { parsePatch } from "./patch.js";
export { asPayload, decoded, Payload, unreadable } from "./payload.js";
export { jsonReply, OUR_REFUSAL, wordAnswer, type Wording } from "./reply.js";
export { readTail } from "./tail.js";
export { launchedAgentOf, skillUsedBy, taskChangeIn, type LaunchedAgent, type TaskChange } from "./tool-inputs.js";
export { commonToolNames, toolKindOf } from "./tool-names.js";
export { folderFrom, mcpName, readToolCall, toShellWords } from "./tools.js";
export type { ToolReader, ToolSet, ToolUse } from "./tools.js";
