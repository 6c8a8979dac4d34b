import path from "node:path";
import {
  hooksFor,
  launchFromFolder,
  launchInAnyShell,
  settingIn,
  settingInForce,
} from "@checkrein/adapters-core/wiring";
import type { Wiring, WiringNeeds } from "@checkrein/contracts";
import { copilot } from "./index.js";

const HOOKS_FILE = ".github/hooks/checkrein.json";

const events = [
  "sessionStart",
  "userPromptSubmitted",
  "preToolUse",
  "postToolUse",
  "postToolUseFailure",
  "subagentStart",
  "subagentStop",
  "preCompact",
  "agentStop",
  "sessionEnd",
];

function fittedTo({ everyResult }: WiringNeeds): Pick<Wiring, "files" | "events"> {
  // There is no switch to set: Copilot always denies a call whose hook crashes.
  const hooks = hooksFor(copilot, events, ({ event, seconds }) => ({
    type: "command",
    ...(event === "postToolUse" &&
      !everyResult && { matcher: "bash|powershell|create|edit|str_replace_editor|apply_patch" }),
    bash: launchFromFolder(copilot.id, event),
    powershell: launchInAnyShell(copilot.id, event),
    timeoutSec: seconds,
  }));
  return { files: [{ format: "json-lists", path: HOOKS_FILE, required: { version: 1 }, hooks }], events };
}

export const copilotWiring: Wiring = {
  place: "project",
  homeVariable: copilot.homeVariable,
  ...fittedTo({}),
  fittedTo,
  activation:
    "Trust the folder when it asks. `copilot -p` needs GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS=true to run these hooks.",
  diagnose(site) {
    const inProject = (file: string): string => path.join(site.root, file);
    const settings = [
      inProject(".github/copilot/settings.local.json"),
      inProject(".github/copilot/settings.json"),
      path.join(site.userFolder, "settings.json"),
    ];
    const switches = [
      settingInForce(site, settings, "disableAllHooks"),
      { file: inProject(HOOKS_FILE), value: settingIn(site, inProject(HOOKS_FILE), "disableAllHooks") },
    ];
    return switches.flatMap((off) =>
      off?.value === true
        ? { what: `${off.file} switches the hooks off.`, fix: 'Remove "disableAllHooks" from it.' }
        : [],
    );
  },
};
