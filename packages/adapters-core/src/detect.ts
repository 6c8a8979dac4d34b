import type { Environment } from "@checkrein/contracts";

/** In order of precedence. `cli` hosts have no hooks. */
const HOSTS = [
  { id: "claude-code", alias: "claude", mode: "hook", signals: ["CLAUDECODE"] },
  { id: "codex", mode: "hook", signals: ["CODEX_SANDBOX"] },
  { id: "cursor", mode: "hook", signals: ["CURSOR_AGENT"] },
  { id: "cline", mode: "hook", signals: ["CLINE", "CLINE_AGENT"] },
  { id: "gemini-cli", alias: "gemini", mode: "hook", signals: ["GEMINI_CLI"] },
  { id: "opencode", mode: "hook", signals: ["OPENCODE"] },
  { id: "windsurf", mode: "cli", signals: ["WINDSURF_AGENT", "CODEIUM_AGENT"] },
  { id: "copilot", mode: "hook", signals: ["COPILOT_AGENT"] },
  { id: "aider", mode: "cli", signals: ["AIDER"] },
  { id: "kiro", mode: "cli", signals: ["KIRO"] },
  { id: "goose", mode: "cli", signals: ["GOOSE"] },
  { id: "amp", mode: "cli", signals: ["AMP"] },
  { id: "hermes", mode: "hook", signals: ["HERMES_SESSION_ID"] },
  { id: "kimi", mode: "hook", signals: [] },
] as const;

export type HarnessId = (typeof HOSTS)[number]["id"] | "unknown";

export interface HarnessInfo {
  id: HarnessId;
  mode: "hook" | "cli";
  via: "agent-std" | "ai-agent-std" | "env" | "fallback";
}

/** The agent host that this process runs under, going by its environment. */
export function detectHarness(env: Environment = process.env): HarnessInfo {
  for (const [variable, via] of [
    ["AGENT", "agent-std"],
    ["AI_AGENT", "ai-agent-std"],
  ] as const) {
    const name = env[variable]?.trim().toLowerCase();
    const host = HOSTS.find((one) => one.id === name || ("alias" in one && one.alias === name));
    if (host) return { id: host.id, mode: host.mode, via };
  }
  const host = HOSTS.find((one) => one.signals.some((variable) => env[variable]?.trim()));
  return host ? { id: host.id, mode: host.mode, via: "env" } : { id: "unknown", mode: "cli", via: "fallback" };
}

export function detectMode(env: Environment = process.env): "hook" | "cli" {
  return detectHarness(env).mode;
}

export function modeFor(id: HarnessId): "hook" | "cli" {
  return HOSTS.find((host) => host.id === id)?.mode ?? "cli";
}

/** The ids of the hosts that have hooks, known without loading their adapters. */
export function hostsWithHooks(): HarnessId[] {
  return HOSTS.filter(({ mode }) => mode === "hook").map(({ id }) => id);
}

/** The ids of the hosts that only a git hook can govern. */
export function hostsWithoutHooks(): HarnessId[] {
  return HOSTS.filter(({ mode }) => mode === "cli").map(({ id }) => id);
}
