import { CheckreinError } from "@checkrein/contracts";
import type { Effect } from "@checkrein/graph-compiler/engine";
import { hasErrorCode } from "@checkrein/workspace";
import { conclude, intend } from "../people/ledger.js";

/** The intent is on disk before the agent starts, and stays there unless the end is known. */
export async function onceOnly<Outcome extends { answer?: unknown }>(
  root: string,
  runId: string,
  effect: Effect,
  fire: () => Promise<Outcome>,
): Promise<Outcome> {
  const intent = await intend(root, effect, runId);
  if (!intent)
    throw new CheckreinError(
      "CHECKREIN_RUNNING",
      `Another run has just started ${effect.node}, so this one did not. See \`checkrein graph ledger\`.`,
    );
  try {
    const outcome = await fire();
    if (outcome.answer !== undefined) await conclude(root, intent, { result: outcome.answer });
    return outcome;
  } catch (error) {
    if (hasErrorCode(error, "CHECKREIN_NO_AGENT", "CHECKREIN_BAD_TASK", "CHECKREIN_NO_WORKER"))
      await conclude(root, intent, { reason: "Its agent never started." });
    throw error;
  }
}
