// A smaller bundle for the event that holds up every tool call.
import type { Feature } from "@checkrein/contracts";
import { composeBeforeTool } from "../composition.js";
import type { Lazy } from "../lazy.js";
import { answerHook } from "./answer.js";

export { warmUp } from "./answer.js";

export function main(args: readonly string[], lazy: Lazy, loadDoneGate: () => Feature): Promise<number> {
  return answerHook(args, composeBeforeTool(lazy, loadDoneGate));
}
