// The bundle that answers any event.
import { composeFeatures } from "../composition.js";
import type { Lazy } from "../lazy.js";
import { PLUGIN_FLAG, promptWitness } from "../plugin/records.js";
import { answerHook } from "./answer.js";
import { wiringCheck } from "./wiring-check.js";

export { composeDoneGate } from "../composition.js";
export { warmUp } from "./answer.js";

export function main(args: readonly string[], lazy: Lazy): Promise<number> {
  const isPlugins = args[0] === PLUGIN_FLAG;
  const witness = promptWitness(isPlugins ? "plugin" : "project");
  return answerHook(args.slice(isPlugins ? 1 : 0), [...composeFeatures(lazy), witness, wiringCheck(lazy)]);
}
