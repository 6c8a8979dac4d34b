import { hooksFor, launchFromFolder, launchInAnyShell } from "@checkrein/adapters-core/wiring";
import type { HookGroup, Wiring } from "@checkrein/contracts";
import { codex } from "./index.js";
import { diagnoseTrust, HOOKS_FILE, HOW_TO_TRUST } from "./trust.js";

const events = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "SubagentStart",
  "SubagentStop",
  "PostCompact",
  "Stop",
  "SessionEnd",
];

// Codex ties its trust to this text, so any change to it switches the hooks off until they are trusted again.
const hooks = hooksFor(codex, events, ({ event, seconds, failsClosed }): HookGroup => ({
  hooks: [
    {
      type: "command",
      command: launchFromFolder(codex.id, event),
      commandWindows: launchInAnyShell(codex.id, event),
      timeout: seconds,
      ...(failsClosed && { onFailure: "block" }),
    },
  ],
}));

export const codexWiring: Wiring = {
  place: "project",
  homeVariable: codex.homeVariable,
  files: [{ format: "json-groups", path: HOOKS_FILE, hooks }],
  events,
  activation: `The hooks are inert until you trust them, and Codex skips them without a word. ${HOW_TO_TRUST}`,
  whyNotResident:
    "it cannot tell a server which sub-agent makes a call, and does not start a server again once that has died",
  diagnose: (site) => diagnoseTrust(site, events),
};
