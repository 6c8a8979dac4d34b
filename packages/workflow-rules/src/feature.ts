// What a hook loads once a project has switched something here on.
import type { Config, Feature } from "@checkrein/contracts";
import { evidenceFeature } from "./evidence/feature.js";
import { reminderFeature } from "./evidence/reminders.js";
import { pipelineFeature } from "./pipelines/feature.js";
import { prdCoordination } from "./prd/feature.js";
import { responseFeatures } from "./responses/feature.js";
import type { Services } from "./services.js";
import { settingsOf } from "./settings.js";
import { tasteFeatures } from "./taste/features.js";
import { surroundingsFeatures } from "./surroundings/feature.js";

export type { Services } from "./services.js";
export { describeBoard } from "./surroundings/board.js";
export { judgeTaste, type TasteCall } from "./taste/judge.js";

/** The features that this config has a use for. */
export function workflowFeatures(config: Config, services: Services): Feature[] {
  const { evidence, pipelines, reminders } = settingsOf(config);
  return [
    ...tasteFeatures(config, services),
    ...(config.prd?.enabled ? [prdCoordination(services)] : []),
    ...(pipelines ? [pipelineFeature(services)] : []),
    ...((evidence ?? pipelines ?? reminders) ? [evidenceFeature(services)] : []),
    ...(reminders ? [reminderFeature(services)] : []),
    ...responseFeatures(config),
    ...surroundingsFeatures(config, services),
  ];
}
