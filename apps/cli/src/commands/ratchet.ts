import {
  CheckreinError,
  badUsage,
  listSome,
  nearest,
  type Ratchet,
  type RatchetContext,
  type RecordRequest,
} from "@checkrein/contracts";
import { checkDone } from "@checkrein/done-gate";
import { checkRatchet, recordRatchet, type RatchetReport, type RecordReport } from "@checkrein/ratchets";
import { INSPECTORS } from "../inspectors.js";
import { recordsOf } from "../project.js";
import { withRatchetContext, type ContextFlags } from "../ratchet-context.js";
import { RATCHETS } from "../ratchets.js";
import { countsOf, showChecks, showRecords, showSurveys } from "../reports/ratchet.js";
import { showProgress, showVerdict } from "../reports/verdict.js";
import { printJson } from "../terminal.js";

interface Flags extends ContextFlags {
  json?: boolean;
}

interface BaselineFlags extends Flags {
  accept?: boolean;
  reason?: string;
  axioms?: boolean;
  headline?: string[];
}

export async function scan(name: string | undefined, flags: Flags): Promise<number> {
  const surveys = await forEach(withParts(name), flags, async (ratchet, context) => {
    const { findings = [], remarks = [], ...survey } = await ratchet.scan(context);
    return { name: ratchet.name, counts: countsOf(survey), found: survey.found, findings, remarks };
  });
  if (flags.json) printJson({ ratchets: surveys });
  else showSurveys(surveys);
  return 0;
}

export async function check(name: string | undefined, flags: Flags): Promise<number> {
  return reportChecks(await forEach(withParts(name), flags, checkRatchet), flags);
}

/** Prints the results, and returns the exit code. */
export function reportChecks(reports: RatchetReport[], { json }: Flags): number {
  if (json) printJson({ ratchets: reports });
  else showChecks(reports);
  const results = reports.map(({ result }) => result);
  return results.includes("ERROR") ? 2 : Number(results.includes("RED"));
}

export async function baseline(name: string | undefined, flags: BaselineFlags): Promise<number> {
  const { axioms = false, headline: headlines } = flags;
  const meant = axioms || headlines ? "axioms" : name;
  const request = { mode: "baseline", isNamed: meant !== undefined, reason: reasonOf(flags), headlines } as const;
  return reportRecords(await forEach(chosen(meant), flags, recorder(request)), flags);
}

export async function tighten(name: string | undefined, flags: Flags): Promise<number> {
  const ratchets = chosen(name);
  const verdict = await withRatchetContext({}, ({ root, change, config }) => {
    if (change.files.length > 0) {
      const files = listSome(change.files.map(({ path }) => path));
      throw new CheckreinError(
        "CHECKREIN_DIRTY_TREE",
        `Only committed gains are locked in. Commit or stash ${files} first.`,
      );
    }
    const onProgress = flags.json ? undefined : showProgress;
    return checkDone({
      cwd: root,
      config,
      inspectors: INSPECTORS,
      includesCi: true,
      projectRecords: recordsOf(root),
      onProgress,
    });
  });
  // A project with no check has only its ratchets to be green by.
  const isGreen =
    verdict.status === "pass" ||
    (verdict.status === "unverified" &&
      verdict.checks.length === 0 &&
      !verdict.findings.some(({ gap, category }) => gap === "NOT RUN" || category === "inspector.failed"));
  if (isGreen)
    return reportRecords(
      await forEach(ratchets, {}, recorder({ mode: "tighten", isNamed: name !== undefined })),
      flags,
    );
  if (flags.json) printJson({ ratchets: [], verdict });
  else {
    showVerdict(verdict);
    console.log("Nothing was tightened, since a gain counts only while the gate is green.");
  }
  return 1;
}

/** The reason that goes with `--accept`. Each needs the other. */
export function reasonOf({ accept = false, reason }: Pick<BaselineFlags, "accept" | "reason">): string | undefined {
  if (accept === (reason !== undefined)) return reason;
  throw badUsage('To record something weaker, give both: --accept --reason "<why>".');
}

/** Prints what was recorded, and returns the exit code. */
export function reportRecords(reports: RecordReport[], { json }: Flags): number {
  if (json) printJson({ ratchets: reports });
  else showRecords(reports);
  return Number(reports.some(({ outcome }) => outcome === "refused"));
}

function recorder(request: RecordRequest): (ratchet: Ratchet, context: RatchetContext) => Promise<RecordReport> {
  return (ratchet, context) => recordRatchet(ratchet, context, request);
}

/** What is claimed includes the axioms that it rests on, and the attacks that it answers for. */
function withParts(name: string | undefined): readonly Ratchet[] {
  return name === "spec" ? ["spec", "axioms", "attacks"].flatMap(chosen) : chosen(name);
}

function chosen(name: string | undefined): readonly Ratchet[] {
  const ratchets = RATCHETS.filter((ratchet) => ratchet.name === (name?.toLowerCase() ?? ratchet.name));
  if (name === undefined || ratchets.length > 0) return ratchets;
  const names = RATCHETS.map((ratchet) => ratchet.name);
  const all = RATCHETS.map((ratchet) => `\n  ${ratchet.name.padEnd(10)} ${ratchet.summary}`).join("");
  throw badUsage(`"${name}" is not a ratchet. Did you mean "${nearest(name, names) ?? ""}"?${all}`);
}

function forEach<Result>(
  ratchets: readonly Ratchet[],
  flags: ContextFlags,
  work: (ratchet: Ratchet, context: RatchetContext) => Promise<Result>,
): Promise<Result[]> {
  return withRatchetContext(flags, async (context) => {
    const results: Result[] = [];
    for (const ratchet of ratchets) results.push(await work(ratchet, context));
    return results;
  });
}
