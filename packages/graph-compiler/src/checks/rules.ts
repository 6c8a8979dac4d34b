import { adviseOnCampaign, adviseOnNode } from "./advice.js";
import { checkDecisions } from "./decisions.js";
import type { Draft } from "./draft.js";
import { checkConfirmation, checkEffect } from "./effects.js";
import { checkDiscovery, checkMemory, checkReducer } from "./items.js";
import { checkOverlap } from "./overlap.js";
import { checkPark } from "./parks.js";
import { checkAgent, checkArgumentNames, checkHosts, checkReferences } from "./references.js";
import { checkTokens } from "./tokens.js";
import { checkHalt, checkIndependence, checkTier } from "./verification.js";

const FOR_REDUCERS = [checkReferences, checkReducer];
const FOR_OTHER_NODES = [
  checkReferences,
  checkTokens,
  checkTier,
  checkIndependence,
  checkHalt,
  checkAgent,
  checkDiscovery,
  checkDecisions,
  checkPark,
  checkEffect,
  checkMemory,
  checkOverlap,
  adviseOnNode,
];

export function applyRules(draft: Draft): void {
  for (const node of draft.nodes)
    for (const rule of node.kind === "reduce" ? FOR_REDUCERS : FOR_OTHER_NODES) rule(node);
  for (const rule of [checkHosts, checkConfirmation, checkArgumentNames, adviseOnCampaign]) rule(draft);
}
