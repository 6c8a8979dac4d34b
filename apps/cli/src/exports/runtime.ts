import type { Feature } from "@checkrein/contracts";
import { composeFeatures } from "../composition.js";
import { LAZY } from "../lazy.js";

export * from "@checkrein/runtime";
export { ADAPTERS } from "../adapters.js";

/** The features that the CLI's own hook runs. */
export const FEATURES: readonly Feature[] = composeFeatures(LAZY);
