// What a change to the work file means for the verdict. All of it is for the human to read, and none of it is red.
import type { Change, Finding } from "@checkrein/contracts";
import { describeError } from "@checkrein/contracts";
import { decodeText, hasErrorCode } from "@checkrein/workspace";
import { isGateRow, parseWorkFile, type EvidenceRow, type WorkFile } from "@checkrein/work-file";
import { readAttestations } from "../attestation/log.js";
import { declaredChecks } from "../harness.js";
import { identityOf } from "../identity.js";
import type { GateContext } from "../trial.js";
import { checkRows } from "./claims.js";
import { keyOfRow } from "./witnessed.js";

export const MISMATCH = "claim.mismatch";

export async function inspectWorkFile(file: string, change: Change, context: GateContext): Promise<Finding[]> {
  // A long one is over the size up to which a change holds text.
  const sides = await context.snapshots.read([change.base, change.current].map(({ id }) => `${id}:${file}`));
  const [before, after] = sides.map((bytes) => bytes && parseWorkFile(decodeText(bytes), file));
  const old = new Set(before?.evidence.map(keyOfRow));
  const claims = after?.evidence.filter((row) => !isGateRow(row) && !old.has(keyOfRow(row))) ?? [];
  const unclear = after?.problems.filter(({ message }) => !before?.problems.some((one) => one.message === message));
  return [
    ...(before ? changedTerms(before, after) : []),
    ...(unclear ?? []).map(({ line, message }) => note(file, "work.unclear", message, line)),
    ...(claims.length > 0 ? await falseClaims(file, claims, change, context) : []),
  ];
}

/** Ticking a line, or giving it a proof, changes no term. */
function changedTerms(before: WorkFile, after: WorkFile | undefined): Finding[] {
  const lines = (work: WorkFile | undefined): string[] => work?.definitionOfDone.map(({ text }) => text) ?? [];
  const hasOtherProof = before.definitionOfDone.some(
    ({ proof }, index) => proof && proof !== after?.definitionOfDone[index]?.proof,
  );
  const words = (text = ""): string => text.replace(/^\s*[-*+] /gm, "").replace(/\s+/g, " ");
  const changed = [
    ...(hasOtherProof || lines(before).join("\n") !== lines(after).join("\n") ? ["Definition of Done"] : []),
    ...(words(before.mergePolicy) === words(after?.mergePolicy) ? [] : ["Merge policy"]),
  ];
  const message = `Its ${changed.join(" and its ")} changed.`;
  return changed.length > 0
    ? [{ ...note(before.name, "contract.changed", message), id: `contract:${before.name}` }]
    : [];
}

async function falseClaims(
  file: string,
  rows: readonly (EvidenceRow & { line: number })[],
  change: Change,
  context: GateContext,
): Promise<Finding[]> {
  const { snapshots, config } = context;
  const { root } = snapshots.repository;
  const known = { checks: declaredChecks(root, config), tree: await identityOf(snapshots, change.current.id) };
  try {
    const attestations = readAttestations(root);
    // Attestations stay where they were made. A verdict with no session behind it may be of another clone's work.
    const isElsewhere = context.cacheFolder === undefined;
    const isOurs = ({ proof }: EvidenceRow): boolean => attestations.some(({ attestId }) => proof.includes(attestId));
    return checkRows(isElsewhere ? rows.filter(isOurs) : rows, { ...known, attestations })
      .filter(({ status }) => status === "MISMATCH")
      .map(({ row, reason }) =>
        note(file, MISMATCH, `MISMATCH: the row claims "${row.proof}", but ${reason}`, row.line),
      );
  } catch (error) {
    if (!hasErrorCode(error, "CHECKREIN_BAD_FILE")) throw error;
    return [
      { ...note(file, "claim.unchecked", `Its claims were not checked. ${describeError(error)}`), status: "unchecked" },
    ];
  }
}

function note(file: string, category: string, message: string, line?: number): Finding {
  return { id: `work:${file}`, category, status: "note", file, line, message };
}
