export { askModel, type ModelQuestion, type ModelReply } from "./ask.js";
export { fenced } from "./fence.js";
export { harnessFields, inspectHarness, resolveHarness } from "./harness.js";
