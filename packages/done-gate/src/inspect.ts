import { describeError, nearest } from "@checkrein/contracts";
import type { Change, Finding } from "@checkrein/contracts";
import { hasErrorCode } from "@checkrein/workspace";
import { readChange } from "./change.js";
import type { GateContext, GateInspector, Trial } from "./trial.js";
import type { JudgedFinding, Verdict } from "./verdict.js";
import { WAIVERS_FILE, covers, fileOf, type Waiver } from "./waivers/file.js";
import { waiversInForce, type WaiverStanding } from "./waivers/in-force.js";

export type Inspection = Pick<Verdict, "findings" | "waivers"> & {
  /** An inspector failed or could not run, so an empty list of findings proves nothing. */
  isIncomplete: boolean;
};

interface Prepared {
  change: Change;
  inspectors: readonly GateInspector[];
}

/** The part of an inspection that can go on while the checks run. */
export async function prepareInspection({ snapshots, baseline, tree, config, inspectors }: Trial): Promise<Prepared> {
  const [change, loaded] = await Promise.all([readChange(snapshots, baseline.tree, tree, config), inspectors()]);
  return { change, inspectors: loaded };
}

/** Runs the inspectors in order over what changed since the baseline, and applies the waivers. */
export async function inspect(
  trial: Trial,
  { change, inspectors }: Prepared,
  { greenChecks, checkResults }: Pick<GateContext, "greenChecks" | "checkResults">,
): Promise<Inspection> {
  const { snapshots, baseline, config, env, projectRecords, scope = "changes" } = trial;
  const inspection: Inspection = { findings: [], waivers: [], isIncomplete: false };
  if (change.files.length === 0 && scope === "changes") return inspection;

  let standing: WaiverStanding = { active: [], unapproved: [], added: [] };
  try {
    standing = await waiversInForce(snapshots, { baseCommit: baseline.commit, config, projectRecords });
  } catch (error) {
    if (!hasErrorCode(error, "CHECKREIN_BAD_FILE")) throw error;
    inspection.findings.push(waiverFault("red", describeError(error), "Correct the file, or restore it from git."));
  }

  for (const inspector of inspectors) {
    const isRed = inspection.findings.some((finding) => finding.status === "red");
    const context: GateContext = {
      config,
      root: snapshots.repository.root,
      baseCommit: baseline.commit,
      scope,
      checkResults,
      isWaived: (id) => standing.active.some((waiver) => covers(waiver, id)),
      signal: trial.deadline,
      snapshots,
      env,
      greenChecks: isRed ? [] : greenChecks,
      waivers: standing.active,
      cacheFolder: trial.cacheFolder,
      onProgress: (step) => trial.onProgress?.({ kind: "step", step }),
    };
    try {
      // Two inspectors may see one fault, such as a mutant that a killed run left.
      const known = new Set(inspection.findings.map(keyOf));
      const findings = (await inspector.inspect(change, context)).filter((finding) => !known.has(keyOf(finding)));
      inspection.findings.push(...findings.map((finding) => applyWaivers(finding, standing.active)));
      inspection.isIncomplete ||= findings.some(({ gap }) => gap === "NOT RUN");
    } catch (error) {
      inspection.isIncomplete = true;
      const message = `The ${inspector.name} inspection failed: ${describeError(error)}`;
      inspection.findings.push({
        id: `inspector:${inspector.name}`,
        category: "inspector.failed",
        status: "unchecked",
        file: "",
        message,
      });
    }
  }

  for (const { id } of standing.unapproved) {
    inspection.findings.push(
      waiverFault(
        "note",
        `The waiver of ${id} was added by an agent without approval, so it does not count. Run \`checkrein waive\` yourself to confirm it.`,
      ),
    );
  }
  inspection.findings.push(...standing.added.flatMap((waiver) => likelyTypo(waiver, inspection.findings)));
  const isUsed = (waiver: Waiver): boolean =>
    inspection.findings.some(({ id, status }) => status === "waived" && covers(waiver, id));
  const isNew = new Set(standing.added);
  return { ...inspection, waivers: standing.active.filter((waiver) => isNew.has(waiver) || isUsed(waiver)) };
}

/** An id that differs by more is that of another finding, which nobody has agreed to waive. */
const TYPO_EDITS = 3;

/** A new waiver that covers nothing, in a file that is still red. */
function likelyTypo(waiver: Waiver, findings: readonly JudgedFinding[]): Finding[] {
  if (findings.some(({ id }) => covers(waiver, id))) return [];
  const reds = findings.filter(
    ({ id, status, isFinal }) => status === "red" && !isFinal && fileOf(id) === fileOf(waiver.id),
  );
  const meant = nearest(
    waiver.id,
    reds.map(({ id }) => id),
    TYPO_EDITS,
  );
  if (meant === undefined) return [];
  return [
    {
      ...waiverFault("note", `The waiver of ${waiver.id} matches no finding. The nearest is ${meant}.`),
      isForAgent: true,
    },
  ];
}

function keyOf({ id, category, message }: JudgedFinding): string {
  return [id, category, message].join("\n");
}

function applyWaivers(finding: Finding, waivers: readonly Waiver[]): JudgedFinding {
  const isWaived = finding.status === "red" && !finding.isFinal && waivers.some((waiver) => covers(waiver, finding.id));
  return isWaived ? { ...finding, status: "waived" } : finding;
}

function waiverFault(status: Finding["status"], message: string, fix?: string): Finding {
  return {
    id: `waivers:${WAIVERS_FILE}`,
    category: "waivers",
    status,
    file: WAIVERS_FILE,
    message,
    fix,
    isFinal: true,
  };
}
