// The bundle that answers any event, in a process of its own or in a thread of the resident hook.
import { composeFeatures } from "../composition.js";
import type { Lazy } from "../lazy.js";
import { PLUGIN_FLAG, promptWitness } from "../plugin/records.js";
import { answerHook } from "./answer.js";
import { wiringCheck } from "./wiring-check.js";

export { composeDoneGate, composeFeatures } from "../composition.js";
export { warmUp } from "./answer.js";
export { forgetExtensions, runHook } from "@checkrein/runtime";
export { adapterFor } from "../adapters.js";

export function main(args: readonly string[], lazy: Lazy): Promise<number> {
  const isPlugins = args[0] === PLUGIN_FLAG;
  const witness = promptWitness(isPlugins ? "plugin" : "project");
  return answerHook(args.slice(isPlugins ? 1 : 0), [...composeFeatures(lazy), witness, wiringCheck(lazy)]);
}
