import { jsonReply, wordAnswer } from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";
import { kindOf, parse } from "./events.js";
import { canStandIn, STAND_IN } from "./stand-in.js";

export const cline: Adapter = {
  id: "cline",
  aliases: [],
  name: "Cline",
  testedVersion: "3.0.76",
  can: {
    ask: false,
    context: ["before-tool", "after-tool"],
    // A refused `submit_and_exit` is a failed call, and the third in a row ends the run.
    stopBlocks: 2,
    // The CLI reports its own reminders as prompts, and not the user's task.
    confirm: false,
    notices: false,
    failsClosed: false,
    agentOnCalls: "id",
    rewritesInput: true,
    stopTimeoutMs: 120_000,
  },
  folder: ".cline",
  instructionsFile: ".clinerules",
  wiringFiles: [".cline/hooks/*.cjs"],
  kindOf,
  parse,
  render(answer, event) {
    const { refusal, context, newInput } = wordAnswer(answer, event.kind, cline.can);
    if (!refusal) return jsonReply({ contextModification: context, overrideInput: newInput });
    const isSoft = event.kind === "stop" || ("call" in event && canStandIn(event.call));
    // A cancel ends the whole run, and the model never sees why.
    return jsonReply(
      isSoft ? { overrideInput: STAND_IN, contextModification: refusal } : { cancel: true, errorMessage: refusal },
    );
  },
};
