// What a hook loads once a project has switched something here on.
import type { Config, Feature } from "@checkrein/contracts";
import type { Services } from "./services.js";

export type { Services } from "./services.js";
export { judgeTaste, type TasteCall } from "./taste/judge.js";

/** The features that this config has a use for. */
export function workflowFeatures(_config: Config, _services: Services): Feature[] {
  return [];
}
