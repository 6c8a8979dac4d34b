export { claudeCode } from "./hosts/claude-code.js";
export { codex } from "./hosts/codex.js";
export type { Host } from "./hosts/host.js";
export { requireIsolation } from "./isolation.js";
export { startScriptedModel, type ModelRequest, type ScriptedModel } from "./model/server.js";
export type { HookCall, ProbeRule } from "./probe.js";
export { installHost, runHost, type HostRun, type RunOptions } from "./run.js";
export type { Reply, Script, Step } from "./script.js";
