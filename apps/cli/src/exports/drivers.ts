export { claudeCodeDriver, type ClaudeCodeDriverOptions } from "@checkrein/adapters-claude/driver";
export { codexDriver, type CodexDriverOptions } from "@checkrein/adapters-codex/driver";
export { subprocessDriver } from "@checkrein/adapters-core/driver";
export type {
  AgentDriver,
  AgentEvent,
  AgentResult,
  AgentTask,
  WireEvent,
  DriverAbilities,
  HostDriverOptions,
  Interrupt,
  InterruptAnswer,
  SubprocessDriverOptions,
  Usage,
  WireAnswer,
} from "@checkrein/adapters-core/driver";
export { geminiCliDriver, type GeminiCliDriverOptions } from "@checkrein/adapters-gemini/driver";
export { driverFor } from "../drivers.js";
