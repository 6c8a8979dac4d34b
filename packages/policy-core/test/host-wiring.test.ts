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
  ".gemini/commands/review.toml",
  ".github/copilot-instructions.md",
  ".cursor/rules/style.mdc",
  ".clinerules/style.md",
  ".opencode/agents/review.md",
  "src/hooks/use-thing.ts",
])("leaves %s alone", (file) => {
  expect(ruleFor(file)).toBeUndefined();
});
