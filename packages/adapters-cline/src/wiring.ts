import { LAUNCHER_FILE, type Wiring } from "@checkrein/contracts";
import { cline } from "./index.js";

const events = [
  "TaskStart",
  "TaskResume",
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "TaskComplete",
  "SessionShutdown",
];

/** With no launcher it passes, so that the agent can bring a stashed one back. */
const scriptFor = (event: string): string => `/* eslint-disable */
// \`checkrein init\` wrote this file; commit it.
// prettier-ignore
{
  const launcher = require("node:path").join(__dirname, "../../${LAUNCHER_FILE}");
  process.argv.splice(2, Infinity, "${cline.id}", "${event}");
  if (require("node:fs").existsSync(launcher)) require(launcher);
  else process.stdin.resume();
}
`;

export const clineWiring: Wiring = {
  place: "project",
  // Cline runs every file named after an event, so the extension leaves room for the user's own hook beside ours.
  files: events.map((event) => ({ format: "whole", path: `.cline/hooks/${event}.cjs`, content: scriptFor(event) })),
  events,
};
