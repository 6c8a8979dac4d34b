// What becomes of an ask: lifted by an approval, put to the user by the host, or refused until the user approves.
import type { HookContext, HostAbilities, Prompt, ToolCall } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { approvalRecords, hashOf, requestApproval, spendApproval, withdrawRequest } from "./approvals.js";
import { CONFIG_RULE, approveConfig, unapprovedConfig } from "./config-trust.js";

/** A call that runs only if a person says yes, so its after-tool event is that yes. */
const askedFormat = recordFormat(1, () => z.object({ coversConfig: z.boolean() }));
const askedName = (call: ToolCall): string => `asked/${call.id ?? hashOf(call)}`;

/** Returns undefined when the call has been approved. */
export function settleAsk(ask: Prompt, call: ToolCall, can: HostAbilities, context: HookContext): Prompt | undefined {
  const isApproved = spendApproval(call, context);
  if (isApproved || can.ask) {
    // A yes to one edit must not bring an earlier, unapproved one in with it.
    const coversConfig = ask.ruleId === CONFIG_RULE && !unapprovedConfig(context.root, context.projectRecords);
    context.sessionRecords.write(askedName(call), askedFormat, { coversConfig });
  }
  if (isApproved) return undefined;

  const { id } = requestApproval(call, ask, context);
  if (can.ask) return ask;
  return {
    ...ask,
    kind: "block",
    actions: [
      ...(ask.actions ?? []),
      `If it must be this call, ask the user to run \`checkrein approve ${id}\` in their own terminal. Then repeat the call unchanged.`,
    ],
    userMessage: `checkrein held a call (${ask.title}). To allow it once, run: checkrein approve ${id}`,
  };
}

/** Returns whether the call was one that a person said yes to. */
export function noteApprovedCall(call: ToolCall, place: Omit<HookContext, "config">): boolean {
  const { root, stateHome, projectRecords, sessionRecords } = place;
  const name = askedName(call);
  const asked = sessionRecords.read(name, askedFormat);
  if (!asked) return false;
  sessionRecords.remove(name);
  withdrawRequest(call, approvalRecords(stateHome, root));
  if (asked.coversConfig) approveConfig(root, projectRecords);
  return true;
}
