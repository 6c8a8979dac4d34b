// What becomes of an ask: lifted by an approval, put to the user by the host, or refused until the user approves.
import type { HookContext, HookEvent, Prompt, ToolCall } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { approveConfig, unapprovedConfig } from "../config-trust.js";
import { CONFIG_RULE } from "../config.js";
import { approvalRecords, requestApproval, spendApproval, closeRequest } from "./approvals.js";
import { dropToken, offerCode, spendToken } from "./confirm.js";
import { hashOf } from "./sightings.js";

/** A call that runs only if a person says yes, so its after-tool event is that yes. */
const askedFormat = recordFormat(1, () => z.object({ coversConfig: z.boolean() }));
const askedName = (call: ToolCall): string => `asked/${call.id ?? hashOf(call)}`;

/** Returns undefined when the call has been approved. */
export function settleAsk(
  ask: Prompt,
  { call, sessionId }: HookEvent<"before-tool">,
  context: HookContext,
): Prompt | undefined {
  const { can, now, root, stateHome, sessionRecords, projectRecords } = context;
  const [hash, use] = [hashOf(call), { at: now, sessionId, callId: call.id }];
  const takesCode = !can.ask && can.confirm && !ask.isIrreversible;
  const isApproved =
    spendApproval(hash, use, approvalRecords(stateHome, root)) || (takesCode && spendToken(hash, use, sessionRecords));
  if (isApproved || can.ask) {
    // A yes to one edit must not bring an earlier, unapproved one in with it.
    const coversConfig = ask.ruleId === CONFIG_RULE && !unapprovedConfig(root, projectRecords);
    sessionRecords.write(askedName(call), askedFormat, { coversConfig });
  }
  if (isApproved) return undefined;

  const { id } = requestApproval(call, ask, context);
  return can.ask ? ask : held(ask, `checkrein approve ${id}`, takesCode ? offerCode(hash, context) : undefined);
}

function held(ask: Prompt, command: string, code: string | undefined): Prompt {
  const step = code
    ? `If it must be this call, it needs the user's yes, and then you repeat it unchanged. Ask them to run \`${command}\` in their own terminal, or to reply with nothing but: ${code}`
    : `If it must be this call, ask the user to run \`${command}\` in their own terminal. Then repeat the call unchanged.`;
  return {
    ...ask,
    kind: "block",
    actions: [...(ask.actions ?? []), step],
    userMessage: `checkrein held a call (${ask.title}). To allow it once, ${code ? `reply ${code} or ` : ""}run: ${command}`,
  };
}

/** Returns whether the call was one that a person said yes to. */
export function noteApprovedCall(call: ToolCall, place: Omit<HookContext, "config">): boolean {
  const { root, stateHome, projectRecords, sessionRecords } = place;
  const name = askedName(call);
  const asked = sessionRecords.read(name, askedFormat);
  if (!asked) return false;
  sessionRecords.remove(name);
  // It has run, so the same call cannot be a sibling's any more, however soon it comes.
  const hash = hashOf(call);
  closeRequest(hash, approvalRecords(stateHome, root));
  dropToken(hash, sessionRecords);
  if (asked.coversConfig) approveConfig(root, projectRecords);
  return true;
}
