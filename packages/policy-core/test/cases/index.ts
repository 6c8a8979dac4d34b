import { credentials } from "./credentials.js";
import { disk } from "./disk.js";
import { filesystem } from "./filesystem.js";
import { git } from "./git.js";
import { hooks } from "./hooks.js";
import { install } from "./install.js";
import { privilege } from "./privilege.js";
import { protectedPaths } from "./protected.js";
import { services } from "./services.js";
import { shell } from "./shell.js";

/** By rule id: commands that the rule refuses, and near misses that pass. The first of each is shown in the docs. */
export const CASES: Record<string, { refused: string[]; allowed: string[] }> = {
  ...credentials,
  ...disk,
  ...filesystem,
  ...git,
  ...hooks,
  ...install,
  ...privilege,
  ...protectedPaths,
  ...services,
  ...shell,
};
