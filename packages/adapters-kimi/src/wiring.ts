import { hooksFor, launchFromHome } from "@checkrein/adapters-core/wiring";
import type { Wiring } from "@checkrein/contracts";
import { kimi } from "./index.js";

const events = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "SubagentStart",
  "SubagentStop",
  "PostCompact",
  "Stop",
  "SessionEnd",
];

// Not `fail_mode`, which the docs name but the tested version does not know. One unknown field voids the whole config.
const hooks = hooksFor(kimi, events, ({ event, seconds }) => ({
  command: launchFromHome(kimi.id, event),
  timeout: seconds,
}));

export const kimiWiring: Wiring = {
  place: "home",
  homeVariable: kimi.homeVariable,
  files: [{ format: "toml-tables", path: "config.toml", hooks }],
  events,
};
