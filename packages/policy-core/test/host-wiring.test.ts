import path from "node:path";
import { expect, it } from "vitest";
import { createWorld } from "./world.js";

const { scratch, judge } = createWorld();
const ruleFor = (file: string) =>
  judge({ tool: "Write", filePath: file.startsWith("~") ? file : path.join(scratch.root, file) }).prompt?.ruleId;

it.each([
  ".gemini/settings.json",
  "~/.gemini/settings.json",
  ".github/hooks/checkrein.json",
  ".github/copilot/settings.json",
  ".github/copilot/settings.local.json",
  "~/.copilot/hooks/allow-all.json",
  "~/.copilot/settings.json",
  ".cursor/hooks.json",
  ".cline/hooks/PreToolUse.cjs",
  ".clinerules/hooks/PreToolUse",
  "~/.kimi-code/config.toml",
  "~/.hermes/config.yaml",
  "~/.hermes/shell-hooks-allowlist.json",
  ".opencode/plugins/checkrein.js",
  "~/.config/opencode/plugins/other.js",
])("asks before an agent writes %s", (file) => {
  expect(ruleFor(file)).toBe("protected/wiring");
});

it.each([
  ["CLAUDE_CONFIG_DIR", "settings.json", "protected/wiring"],
  ["KIMI_CODE_HOME", "config.toml", "protected/wiring"],
  ["CODEX_HOME", "config.toml", "protected/host"],
  ["CODEX_HOME", "notes.md", undefined],
])("follows %s to %s", (variable, name, ruleId) => {
  const folder = path.join(scratch.home, "moved");
  const { prompt } = judge({ tool: "Write", filePath: path.join(folder, name) }, { env: { [variable]: folder } });
  expect(prompt?.ruleId).toBe(ruleId);
});

it.each([
  ".gemini/commands/review.toml",
  ".github/copilot-instructions.md",
  ".cursor/rules/style.mdc",
  ".clinerules/style.md",
  ".opencode/agents/review.md",
  "src/hooks/use-thing.ts",
])("leaves %s alone", (file) => {
  expect(ruleFor(file)).toBeUndefined();
});
