import { hooksFor, launchInAnyShell } from "@checkrein/adapters-core/wiring";
import type { Wiring } from "@checkrein/contracts";
import { cursor } from "./index.js";

const events = [
  "sessionStart",
  "beforeSubmitPrompt",
  "preToolUse",
  "postToolUse",
  "postToolUseFailure",
  "subagentStart",
  "subagentStop",
  "preCompact",
  "stop",
  "sessionEnd",
];

const hooks = hooksFor(cursor, events, ({ event, seconds, failsClosed }) => ({
  command: launchInAnyShell(cursor.id, event, "{}"),
  timeout: seconds,
  ...(failsClosed && { failClosed: true }),
  // Cursor's own limit counts over the whole conversation. checkrein keeps one for each turn.
  ...(event === "stop" && { loop_limit: null }),
}));

export const cursorWiring: Wiring = {
  place: "project",
  files: [{ format: "json-lists", path: ".cursor/hooks.json", required: { version: 1 }, hooks }],
  events,
  activation: "Open the project's root folder, and trust the workspace.",
};
