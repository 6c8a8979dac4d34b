// The bundle that answers any event, in a process of its own or in a thread of the resident hook.
import type { HookReply } from "@checkrein/contracts";
import { forgetExtensions, runHook } from "@checkrein/runtime";
import { adapterFor } from "../adapters.js";
import { composeFeatures } from "../composition.js";
import type { Lazy } from "../lazy.js";
import { PLUGIN_FLAG, promptWitness } from "../plugin/records.js";
import type { Job } from "../resident/threads.js";
import { answerHook } from "./answer.js";
import { wiringCheck } from "./wiring-check.js";

export { composeDoneGate } from "../composition.js";
export { warmUp } from "./answer.js";

export function main(args: readonly string[], lazy: Lazy): Promise<number> {
  const isPlugins = args[0] === PLUGIN_FLAG;
  const witness = promptWitness(isPlugins ? "plugin" : "project");
  return answerHook(args.slice(isPlugins ? 1 : 0), [...composeFeatures(lazy), witness, wiringCheck(lazy)]);
}

/** For a thread of the resident hook, which answers one call after another. */
export function jobAnswerer(lazy: Lazy): (job: Job) => Promise<HookReply> {
  const features = composeFeatures(lazy);
  return ({ host, payload, event, project, now }) => {
    // An extension may count its calls, or read a file as it loads.
    forgetExtensions();
    return runHook(adapterFor(host), payload, { features, eventName: event, project, now });
  };
}
