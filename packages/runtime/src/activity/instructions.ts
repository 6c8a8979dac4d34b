import { BURST_MS, type HookContext, type HookEvent } from "@checkrein/contracts";
import { fingerprint } from "@checkrein/workspace";
import { logDecision } from "../log/decisions.js";
import { isDue } from "../session/throttle.js";

/** Only a config that asks for it has this event wired. */
export function logInstructions(
  { file, reason, sessionId }: HookEvent<"instructions-loaded">,
  context: HookContext,
): undefined {
  if (!isDue(context, `instructions-${fingerprint(file)}`, BURST_MS)) return;
  const title = `Instructions loaded from ${file}`;
  logDecision(context.projectRecords, { at: context.now, kind: "inform", title, reason, sessionId });
}
