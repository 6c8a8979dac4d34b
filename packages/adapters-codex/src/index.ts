import {
  hookGroups,
  kindOfCommonEvent,
  launchFromFolder,
  parseCommonEvent,
  renderCommonAnswer,
} from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";

const dialect = { readOnlyTools: ["Read", "request_user_input", "update_plan", "view_image", "web_search"] };

export const codex: Adapter = {
  id: "codex",
  aliases: [],
  name: "Codex",
  // Codex runs the call when a hook answers "ask".
  can: {
    ask: false,
    context: ["session-start", "prompt", "before-tool", "after-tool"],
    stopBlocks: Infinity,
    confirm: true,
  },
  folder: ".codex",
  instructionsFile: "AGENTS.md",
  wiring: {
    format: "hook-groups",
    file: ".codex/hooks.json",
    // Codex ties its trust to this text, so any change to it switches the hooks off until they are trusted again.
    hooks: hookGroups(launchFromFolder("codex"), [
      { name: "SessionStart" },
      { name: "UserPromptSubmit" },
      { name: "PreToolUse" },
      { name: "PostToolUse", matcher: "Bash|apply_patch" },
      { name: "SubagentStart" },
      { name: "SubagentStop" },
      { name: "Stop" },
    ]),
    activation:
      "The hooks are inert until you trust them, and Codex skips them without a word. " +
      "Start `codex` in this project, trust the folder, and trust the hooks when it asks (or later, with /hooks).",
  },
  kindOf: kindOfCommonEvent,
  parse: (payload) => parseCommonEvent(payload, dialect),
  render(answer, event) {
    // After a call, a block would replace the tool's output, and the model would not learn that its edit was applied.
    const advice = event.kind === "after-tool" && answer.verdict;
    return renderCommonAnswer(advice ? { ...answer, verdict: { ...advice, kind: "inform" } } : answer, event);
  },
};
