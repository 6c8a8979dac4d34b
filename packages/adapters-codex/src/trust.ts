// Codex runs a project's hook only if the user's config trusts both the project and that hook.
import path from "node:path";
import { listAt, runsLauncher, settingIn, settingInForce, valueAt } from "@checkrein/adapters-core/wiring";
import type { WiringProblem, WiringSite } from "@checkrein/contracts";

export const HOOKS_FILE = ".codex/hooks.json";

export const HOW_TO_TRUST =
  "Start `codex` in this project, trust the folder, and trust the hooks when it asks (or later, with /hooks).";

export function diagnoseTrust(site: WiringSite, events: readonly string[]): WiringProblem[] {
  const userConfig = path.join(site.userFolder, "config.toml");
  const config = settingIn(site, userConfig);
  const roots = [site.root, site.mainRoot];
  const problems: WiringProblem[] = [];

  const feature = settingInForce(site, [path.join(site.root, ".codex/config.toml"), userConfig], "features", "hooks");
  if (feature?.value === false) {
    problems.push({
      what: `${feature.file} switches all hooks off.`,
      fix: "Remove `hooks = false` from its [features].",
    });
  }
  // The same fix trusts the hooks, so they are not a second problem.
  if (!roots.some((root) => valueAt(config, "projects", root, "trust_level") === "trusted"))
    return [...problems, { what: "Codex does not trust this project yet, so it skips its hooks.", fix: HOW_TO_TRUST }];

  const hooks = settingIn(site, path.join(site.root, HOOKS_FILE), "hooks");
  // How the hash is made is Codex's own business, so one that is out of date is not noticed here.
  const isTrusted = (key: string): boolean =>
    roots.some((root) => {
      const state = valueAt(config, "hooks", "state", `${path.join(root, HOOKS_FILE)}:${key}`);
      return valueAt(state, "trusted_hash") !== undefined && valueAt(state, "enabled") !== false;
    });
  const skipped = events.filter((event) => !ourKeys(hooks, event).every(isTrusted));
  if (skipped.length > 0) {
    problems.push({
      what: `These hooks are not trusted yet, or are disabled: ${skipped.join(", ")}.`,
      fix: HOW_TO_TRUST,
    });
  }
  return problems;
}

/** Codex names a hook by its event and its position, as in `pre_tool_use:0:0`. */
function ourKeys(hooks: unknown, event: string): string[] {
  const name = event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
  return listAt(hooks, event).flatMap((group, outer) =>
    listAt(group, "hooks").flatMap((hook, inner) => (runsLauncher(hook) ? `${name}:${outer}:${inner}` : [])),
  );
}
