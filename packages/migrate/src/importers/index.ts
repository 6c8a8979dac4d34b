import type { Importer } from "../step.js";
import { guardsBaseline, proofBaseline } from "./baselines.js";
import { checks } from "./checks.js";
import { counterexamples, proverOutput } from "./counterexamples.js";
import { fluxpointSettings } from "./fluxpoint-settings.js";
import { fusengineSettings } from "./fusengine-settings.js";
import { allowList, ignoreList } from "./hygiene.js";
import { interruptedRuns, leftovers } from "./leftovers.js";
import { lessons } from "./lessons.js";
import { manifests } from "./manifests.js";
import { blockedNodes, releases, waits } from "./parks.js";
import { runs, stores } from "./state.js";
import { otherWiring } from "./wiring.js";
import { loopPrompt, oldColumns, workFiles } from "./work-files.js";

/** In the order that they run. Baselines read the config and the work file, and parks the work file. */
export const IMPORTERS: readonly Importer[] = [
  interruptedRuns,
  fluxpointSettings,
  fusengineSettings,
  checks,
  ignoreList,
  allowList,
  oldColumns,
  ...workFiles,
  loopPrompt,
  ...manifests,
  proofBaseline,
  guardsBaseline,
  counterexamples,
  proverOutput,
  ...lessons,
  ...stores,
  runs,
  releases,
  waits,
  blockedNodes,
  otherWiring,
  leftovers,
];
