import { expect, it } from "vitest";
import { detectHarness, detectMode, modeFor } from "../src/index.js";

it.each([
  [{}, { id: "unknown", mode: "cli", via: "fallback" }],
  [
    { CLAUDECODE: "1", CODEX_SANDBOX: "x" },
    { id: "claude-code", mode: "hook", via: "env" },
  ],
  [
    { CLAUDECODE: " ", CODEX_SANDBOX: "x" },
    { id: "codex", mode: "hook", via: "env" },
  ],
  [
    { AGENT: " Gemini ", AI_AGENT: "kimi", CLAUDECODE: "1" },
    { id: "gemini-cli", mode: "hook", via: "agent-std" },
  ],
  [
    { AGENT: "jenkins-7", AI_AGENT: "kimi" },
    { id: "kimi", mode: "hook", via: "ai-agent-std" },
  ],
  [{ CODEIUM_AGENT: "1" }, { id: "windsurf", mode: "cli", via: "env" }],
] as const)("detects %j", (env, expected) => {
  expect(detectHarness(env)).toEqual(expected);
  expect([detectMode(env), modeFor(expected.id)]).toEqual([expected.mode, expected.mode]);
});
