export { askModel, type ModelQuestion, type ModelReply } from "./ask.js";
export { fenced } from "./fence.js";
export { harnessFields, programOf, resolveHarness } from "./harness.js";
