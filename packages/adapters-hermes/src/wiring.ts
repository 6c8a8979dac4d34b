import path from "node:path";
import { hooksFor, launchFromHome, listAt, settingIn, valueAt } from "@checkrein/adapters-core/wiring";
import type { Wiring } from "@checkrein/contracts";
import { hermes } from "./index.js";

const CONFIG = "config.yaml";
const HOW_TO_CONSENT = "Start `hermes` in a terminal and allow each hook, or start it once with --accept-hooks.";

const events = [
  "on_session_start",
  "pre_llm_call",
  "pre_tool_call",
  "post_tool_call",
  "subagent_start",
  "subagent_stop",
  "pre_verify",
  "on_session_finalize",
];

// Hermes ties its consent to the command's text.
const hooks = hooksFor(hermes, events, ({ event, seconds, failsClosed }) => ({
  command: launchFromHome(hermes.id, event),
  timeout: seconds,
  ...(failsClosed && { fail_closed: true }),
}));

const isOn = (value: unknown): boolean => /^(1|true|yes|on)$/i.test(String(value).trim());

export const hermesWiring: Wiring = {
  place: "home",
  homeVariable: hermes.homeVariable,
  files: [{ format: "yaml-lists", path: CONFIG, hooks }],
  events,
  activation: `It skips a hook until you consent to it. ${HOW_TO_CONSENT}`,
  diagnose(site) {
    if (isOn(site.env.HERMES_SAFE_MODE))
      return [{ what: "HERMES_SAFE_MODE switches all hooks off.", fix: "Unset it." }];
    const acceptsAll = settingIn(site, path.join(site.userFolder, CONFIG), "hooks_auto_accept");
    if (isOn(acceptsAll) || isOn(site.env.HERMES_ACCEPT_HOOKS)) return [];

    const approvals = listAt(settingIn(site, path.join(site.userFolder, "shell-hooks-allowlist.json")), "approvals");
    const isApproved = (event: string): boolean =>
      approvals.some((one) => valueAt(one, "event") === event && valueAt(one, "command") === hooks[event]?.command);
    const skipped = events.filter((event) => !isApproved(event));
    if (skipped.length === 0) return [];
    return [{ what: `These hooks have no consent yet: ${skipped.join(", ")}.`, fix: HOW_TO_CONSENT }];
  },
};
