// What makes a red finding a note: a recorded reason, a waiver or a decision.
import type { Finding, Ratchet, RatchetContext } from "@checkrein/contracts";
import { count } from "@checkrein/contracts";
import { newAcceptances } from "./acceptances.js";
import { headOf } from "./commits.js";
import { decisionsSince, namesId } from "./decisions.js";
import { acceptCommand } from "./loosened.js";

/** The findings of one accepted change become one note, which repeats its reason. Waivers are left to the caller. */
export async function excuse(findings: Finding[], ratchet: Ratchet, context: RatchetContext): Promise<Finding[]> {
  const acceptances = newAcceptances(context, ratchet.name);
  const accepted = new Set(acceptances.flatMap(({ ids }) => ids));
  const isAccepted = ({ id, status, accept, isUnrecorded }: Finding): boolean =>
    status === "red" && accept !== undefined && !isUnrecorded && accepted.has(id);
  const open = findings.filter((finding) => !isAccepted(finding));
  const reasons = acceptances.map(({ file, reason, ids }): Finding => {
    const message = `The ${ratchet.name} ratchet was loosened in ${count(ids.length, "place")}: ${reason}`;
    return { id: `ratchet:${file}`, category: "ratchet.accepted", status: "note", file: "", message };
  });

  const [baseline] = ratchet.files;
  const rows = baseline && open.some(({ status }) => status === "red") ? await decisionsSince(context, baseline) : [];
  const decided = open.map((finding): Finding => {
    const row =
      finding.status === "red" && !finding.isFinal ? rows.find((each) => namesId(each, finding.id)) : undefined;
    if (!row) return finding;
    const message = `${finding.message} Waived by the decision of ${row.when}: ${row.rationale}`;
    return { ...finding, status: "note", message, fix: undefined, accept: undefined };
  });
  return [...reasons, ...(await withBase(decided, ratchet, context))];
}

/** Left to itself the accepting command compares with HEAD, and would see nothing of a loss that is committed. */
async function withBase(findings: Finding[], { name }: Ratchet, context: RatchetContext): Promise<Finding[]> {
  const { baseCommit } = context;
  const command = acceptCommand(name);
  if (baseCommit === undefined || !findings.some(({ accept }) => accept === command)) return findings;
  if ((await headOf(context)) === baseCommit) return findings;
  const accept = `${command} --against ${baseCommit.slice(0, 12)}`;
  return findings.map((finding) => (finding.accept === command ? { ...finding, accept } : finding));
}
