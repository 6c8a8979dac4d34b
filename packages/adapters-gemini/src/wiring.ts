import path from "node:path";
import { hooksFor, launchInAnyShell, listAt, runsLauncher } from "@checkrein/adapters-core/wiring";
import { settingIn, settingInForce } from "@checkrein/adapters-core/wiring";
import type { HookGroup, Wiring } from "@checkrein/contracts";
import { geminiCli } from "./index.js";

const SETTINGS = ".gemini/settings.json";

const events = ["SessionStart", "BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent", "SessionEnd"];

/** What Gemini shows while a hook runs, and lists it as. Without one, that is the whole command. */
const nameOf = (event: string): string => `checkrein-${event}`;

const hooks = hooksFor(geminiCli, events, ({ event, seconds }): HookGroup => ({
  hooks: [
    { type: "command", name: nameOf(event), command: launchInAnyShell(geminiCli.id, event), timeout: seconds * 1000 },
  ],
}));

export const geminiCliWiring: Wiring = {
  place: "project",
  files: [{ format: "json-groups", path: SETTINGS, hooks, allowsComments: true }],
  events,
  activation: "Start `gemini` in the project's root folder, and trust the folder.",
  diagnose(site) {
    const files = [path.join(site.root, SETTINGS), path.join(site.userFolder, "settings.json")];
    const enabled = settingInForce(site, files, "hooksConfig", "enabled");
    if (enabled?.value === false) {
      return [{ what: `${enabled.file} switches all hooks off.`, fix: 'Remove "enabled" from its "hooksConfig".' }];
    }
    const isOurs = (name: unknown): boolean => runsLauncher(name) || events.some((event) => nameOf(event) === name);
    return files
      .filter((file) => listAt(settingIn(site, file), "hooksConfig", "disabled").some(isOurs))
      .map((file) => ({
        what: `${file} switches off some of checkrein's hooks.`,
        fix: 'Remove them from its "hooksConfig.disabled".',
      }));
  },
};
