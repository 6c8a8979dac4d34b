import path from "node:path";
import { hooksFor, launchFromVariable, settingInForce, STOP_SECONDS } from "@checkrein/adapters-core/wiring";
import type { HookGroup, Wiring, WiringNeeds } from "@checkrein/contracts";
import { claudeCode } from "./index.js";

const SETTINGS = ".claude/settings.json";

/** Not PostCompact: a SessionStart follows each compaction. */
const USUAL_EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "SubagentStart",
  "SubagentStop",
  "TaskCompleted",
  "TeammateIdle",
  "PreCompact",
  "Stop",
  "SessionEnd",
];

function fittedTo({ everyResult, instructions }: WiringNeeds): Pick<Wiring, "files" | "events"> {
  const events = instructions ? [...USUAL_EVENTS, "InstructionsLoaded"] : USUAL_EVENTS;
  const hooks = hooksFor(claudeCode, events, ({ event, seconds, failsClosed }): HookGroup => ({
    ...(event === "PostToolUse" && !everyResult && { matcher: "Bash|PowerShell|Write|Edit|MultiEdit|NotebookEdit" }),
    hooks: [
      {
        type: "command",
        // One shell line rather than `args`, which other hosts that read this file would drop.
        command: launchFromVariable("CLAUDE_PROJECT_DIR", claudeCode.id, event),
        // One tool call is a whole stop: the one that gives a structured output.
        timeout: event === "PreToolUse" ? STOP_SECONDS : seconds,
        ...(failsClosed && { onFailure: "block" }),
      },
    ],
  }));
  return { files: [{ format: "json-groups", path: SETTINGS, hooks }], events };
}

export const claudeCodeWiring: Wiring = {
  place: "project",
  homeVariable: claudeCode.homeVariable,
  ...fittedTo({}),
  fittedTo,
  activation: "Start `claude` in the project's root folder. Started in a subfolder, it does not load these hooks.",
  diagnose(site) {
    const files = [
      path.join(site.root, ".claude/settings.local.json"),
      path.join(site.root, SETTINGS),
      path.join(site.userFolder, "settings.json"),
    ];
    const off = settingInForce(site, files, "disableAllHooks");
    if (off?.value !== true) return [];
    return [{ what: `${off.file} switches all hooks off.`, fix: 'Remove "disableAllHooks" from it.' }];
  },
};
