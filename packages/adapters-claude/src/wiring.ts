import path from "node:path";
import {
  hooksFor,
  launchFromVariable,
  listAt,
  settingIn,
  settingInForce,
  STOP_SECONDS,
} from "@checkrein/adapters-core/wiring";
import { RESIDENT_SERVER, RESIDENT_TOOL } from "@checkrein/contracts";
import type { HookGroup, Wiring, WiringNeeds, WiringSite } from "@checkrein/contracts";
import { FINAL_TOOL } from "./final-tool.js";
import { claudeCode } from "./index.js";
import { RESIDENT_EVENTS, templateOf } from "./resident-events.js";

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

function fittedTo({ everyResult, instructions, resident }: WiringNeeds): Pick<Wiring, "files" | "events"> {
  const events = instructions ? [...USUAL_EVENTS, "InstructionsLoaded"] : USUAL_EVENTS;
  const hooks = hooksFor(claudeCode, events, ({ event, seconds, failsClosed }): HookGroup => {
    const served = resident ? RESIDENT_EVENTS.get(event) : undefined;
    const onFailure = failsClosed && { onFailure: "block" };
    return {
      ...(event === "PostToolUse" && !everyResult && { matcher: "Bash|PowerShell|Write|Edit|MultiEdit|NotebookEdit" }),
      hooks: [
        {
          type: "command",
          // One shell line rather than `args`, which other hosts that read this file would drop.
          command: launchFromVariable("CLAUDE_PROJECT_DIR", claudeCode.id, event),
          // One tool call is a whole stop: the one that gives a structured output.
          timeout: event === "PreToolUse" ? STOP_SECONDS : seconds,
          ...onFailure,
          // Claude Code tests this before it starts a process.
          ...(served && { if: FINAL_TOOL }),
        },
      ],
      ...(served && {
        residentHook: {
          type: "mcp_tool",
          server: RESIDENT_SERVER,
          tool: RESIDENT_TOOL,
          input: templateOf(served),
          timeout: served.seconds,
          ...onFailure,
        },
      }),
    };
  });
  return { files: [{ format: "json-groups", path: SETTINGS, hooks }], events };
}

export const claudeCodeWiring: Wiring = {
  place: "project",
  homeVariable: claudeCode.homeVariable,
  ...fittedTo({}),
  fittedTo,
  activation: "Start `claude` in the project's root folder. Started in a subfolder, it does not load these hooks.",
  resident: {
    serversFile: ".mcp.json",
    strands: ["copilot", "cursor"],
    activation:
      `Say yes when it asks about the MCP server "${RESIDENT_SERVER}". Without that server, as under --strict-mcp-config, ` +
      `every tool call is refused. Copilot CLI now ignores all hooks in ${SETTINGS}, any of your own too.`,
    diagnose: (site) =>
      settingsFiles(site)
        .filter((file) => listAt(settingIn(site, file), "disabledMcpjsonServers").includes(RESIDENT_SERVER))
        .map((file) => ({
          what: `${file} switches the resident hook's server off, so every tool call is refused.`,
          fix: `Remove "${RESIDENT_SERVER}" from "disabledMcpjsonServers" in it.`,
        })),
  },
  diagnose(site) {
    const off = settingInForce(site, settingsFiles(site), "disableAllHooks");
    if (off?.value !== true) return [];
    return [{ what: `${off.file} switches all hooks off.`, fix: 'Remove "disableAllHooks" from it.' }];
  },
};

/** From the strongest to the weakest. */
function settingsFiles({ root, userFolder }: WiringSite): string[] {
  return [
    path.join(root, ".claude/settings.local.json"),
    path.join(root, SETTINGS),
    path.join(userFolder, "settings.json"),
  ];
}
