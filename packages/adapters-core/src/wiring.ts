// What only `init`, `uninstall` and `doctor` need. No hook loads it.
export { addWiring, hasWiring, removeWiring } from "./wiring/files.js";
export { hooksFor, runsLauncher, STOP_SECONDS, type WiredEvent } from "./wiring/hooks.js";
export { isReadableByHost, type Displaced } from "./wiring/json.js";
export {
  append as appendJsonMember,
  remove as removeJsonMember,
  replaceNode as replaceJsonNode,
} from "./wiring/jsonc-edit.js";
export { HOME_HOOKS_SETTING, LAUNCHER_MISSING } from "./wiring/launch.js";
export { launchFromFolder, launchFromHome, launchFromVariable, launchInAnyShell } from "./wiring/launch.js";
export { listAt, settingIn, settingInForce, valueAt } from "./wiring/settings.js";
export { addServer, removeServer } from "./wiring/servers.js";
