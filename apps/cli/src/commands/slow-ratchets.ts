import path from "node:path";
import { badUsage } from "@checkrein/contracts";
import { measureMutation, verifyGuards } from "@checkrein/ratchets";
import { withRatchetContext } from "../ratchet-context.js";
import { reasonOf, reportChecks, reportRecords } from "./ratchet.js";

interface MeasureFlags {
  from?: string;
  fromHead?: string;
  accept?: boolean;
  reason?: string;
  json?: boolean;
}

export async function measure(_name: string | undefined, flags: MeasureFlags): Promise<number> {
  const { from: report, fromHead: head } = flags;
  if ((report === undefined) !== (head === undefined)) {
    const message =
      "A report does not say which commit it is for, so give both: --from <report> --from-head <full sha>.";
    throw badUsage(message);
  }
  const from = report === undefined || head === undefined ? undefined : { report: path.resolve(report), head };
  const request = { from, reason: reasonOf(flags) };
  return reportRecords([await withRatchetContext({}, (context) => measureMutation(context, request))], flags);
}

export async function verify(_name: string | undefined, flags: { json?: boolean }): Promise<number> {
  return reportChecks([await withRatchetContext({}, verifyGuards)], flags);
}
