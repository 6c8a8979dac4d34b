import type { Inspection } from "../../types/plugins.js";
import type { Ground } from "../trials.js";

export function warnIfUnpriced(inspections: readonly Inspection[], { project, campaign, onWarning }: Ground): void {
  for (const model of inspections.flatMap(({ unpricedModel }) => unpricedModel ?? [])) {
    if (campaign.budget.maxUnpricedModelCalls === 0 && !project.config.prices?.[model])
      onWarning(
        `${model} reports no cost, so its first call would end the campaign. Add it to "prices" in the config, or raise "maxUnpricedModelCalls".`,
      );
  }
}
