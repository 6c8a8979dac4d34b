// Shows that each comparison can fail: break the reader on purpose, and see it noticed.
import path from "node:path";
import { SABOTAGE_FOLDER, tailOf, type Finding, type ProjectContext } from "@checkrein/contracts";
import {
  recoverSabotage,
  runSabotage,
  type CommandResult,
  type SabotageResult,
  type SabotageSite,
  type SabotageStage,
} from "@checkrein/workspace";
import { reportOf, type CheckOptions, type PairsReport } from "./check.js";
import { red, type Outcome } from "./findings.js";
import { PAIRS_FILE, choosePairs, readPairs, type Bite, type Pair } from "./manifest.js";
import { comparisonsOf, runComparisons } from "./tiers.js";
import { clearMutantBuild, markMutantBuild, recordVerification, shaOf } from "./verified.js";

type Options = Omit<CheckOptions, "compares" | "against">;

const FIXES: Record<Exclude<SabotageResult["outcome"], "caught">, string> = {
  survived:
    'Make the comparison reach that code, with other cases or a stricter parity. If the code is built, give the bite a "compile".',
  "not-applied": `Correct the bite in ${PAIRS_FILE}.`,
  "already-failing": "Get `checkrein pairs check` green first.",
  "build-failed": "Choose a bite that still compiles, or mend the build.",
  "could-not-run": "Mend the command, or choose a bite that gives a wrong answer rather than none.",
};

/** `paths` are the project's files. It first undoes any sabotage run that was killed, with or without a manifest. */
export async function verifyPairs(
  context: ProjectContext,
  paths: readonly string[],
  options: Options = {},
): Promise<PairsReport> {
  const { root, signal, onProgress } = context;
  const site = { root, journalFolder: path.join(root, SABOTAGE_FOLDER), signal, onProgress };
  const recovered = await recoverSabotage(site);
  const remarks = recovered === undefined ? [] : [`${recovered} was restored after an interrupted sabotage run.`];
  const pairs = choosePairs(readPairs(root) ?? [], options.only);
  const findings: Finding[] = [];
  for (const pair of pairs) {
    const tiers = comparisonsOf(pair).join(" and ");
    if (tiers === "") remarks.push(`${pair.id}: co-change only, so there is nothing to prove.`);
    else if (pair.bites.length === 0) {
      const fix = `Add a "bite" in ${PAIRS_FILE}: an edit of the reader that the ${tiers} must notice.`;
      findings.push(
        red(pair, "unproven", { message: `its ${tiers} has no bite, so nothing shows that it can fail.`, fix }),
      );
    } else {
      const sha = await shaOf(pair, root, paths);
      const results = [];
      for (const bite of pair.bites) results.push(await tryBite(pair, bite, { ...context, site }, options));
      signal?.throwIfAborted();
      clearMutantBuild(pair, root);
      recordVerification(pair, root, { sha, isProven: results.every(({ isCaught }) => isCaught) });
      findings.push(...results.flatMap((result) => result.findings));
      remarks.push(...results.flatMap((result) => result.remarks));
    }
  }
  return reportOf(findings, remarks, pairs.length === 0);
}

async function tryBite(
  pair: Pair,
  bite: Bite,
  context: ProjectContext & { site: SabotageSite },
  options: Options,
): Promise<{ isCaught: boolean; findings: Finding[]; remarks: string[] }> {
  let outcomes: Outcome[] = [];
  const check = async (stage: SabotageStage): Promise<CommandResult> => {
    const started = Date.now();
    outcomes = await runComparisons(pair, context, options);
    // The mutant is planted right after this check.
    if (stage === "intact" && bite.compile !== undefined) markMutantBuild(pair, context.root);
    const has = (kind: Outcome["kind"]): boolean => outcomes.some((outcome) => outcome.kind === kind);
    return {
      exit: has("could-not-run") ? null : Number(has("diverged")),
      output: "",
      durationMs: Date.now() - started,
    };
  };
  const { outcome, message, output, steps } = await runSabotage(bite, {
    ...context.site,
    env: context.env,
    check,
    build: bite.compile,
  });

  const seen = outcomes.flatMap((each) => each.findings);
  const caveats = seen.filter(({ status }) => status === "unchecked");
  const compiles = steps.flatMap(({ command, stage, exit }) =>
    command === "build" ? `${pair.id}: compile with ${bite.file} ${stage}: exit ${exit ?? "none"}` : [],
  );
  const reds = seen.filter(({ status }) => status === "red").map((finding) => finding.message);
  if (outcome === "caught") {
    const proof = `${pair.id}: proven. The bite on ${bite.file} was noticed, and the file is restored.`;
    return { isCaught: true, findings: caveats, remarks: [...compiles, proof] };
  }
  // Our check has no exit code of its own to explain.
  const unrun = steps.find(({ command, exit }) => command === "check" && exit === null);
  const problem = unrun ? `The check could not run with ${bite.file} ${unrun.stage}, which proves nothing.` : message;
  const detail = tailOf([output, ...(outcome === "build-failed" ? [] : reds)].join("\n"));
  const failure = red(pair, "bite", { message: `its bite failed. ${problem}`, detail, fix: FIXES[outcome] });
  return { isCaught: false, findings: [...caveats, failure], remarks: compiles };
}
