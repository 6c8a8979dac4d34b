// The bundle that answers any event.
import { composeFeatures } from "../composition.js";
import type { Lazy } from "../lazy.js";
import { answerHook } from "./answer.js";

export { composeDoneGate } from "../composition.js";
export { warmUp } from "./answer.js";

export function main(args: readonly string[], lazy: Lazy): Promise<number> {
  return answerHook(args, composeFeatures(lazy));
}
