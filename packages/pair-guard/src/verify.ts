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
import { clearMutantBuild, markMutantBuild, mayHoldMutantBuild } from "./mutant-build.js";
import { comparisonsOf, runComparisons } from "./tiers.js";
import { recordVerification, shaOf } from "./verified.js";

type Options = Omit<CheckOptions, "compares" | "against">;

/** What one bite came to. */
interface Trial {
  isCaught: boolean;
  /** What its `compile` left behind. Undefined if it has none. */
  build?: "intact" | "mutant" | "as-before";
  findings: Finding[];
  remarks: string[];
}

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
  // Those go first, since the other pairs may run the same build output.
  const unbuilt = pairs.filter((pair) => mayHoldMutantBuild(pair, root));
  for (const pair of new Set([...unbuilt, ...pairs])) {
    const tiers = comparisonsOf(pair).join(" and ");
    if (tiers === "") remarks.push(`${pair.id}: co-change only, so there is nothing to prove.`);
    else if (pair.bites.length === 0) {
      const fix = `Add a "bite" in ${PAIRS_FILE}: an edit of the reader that the ${tiers} must notice.`;
      findings.push(
        red(pair, "unproven", { message: `its ${tiers} has no bite, so nothing shows that it can fail.`, fix }),
      );
    } else {
      const sha = await shaOf(pair, root, paths);
      const results: Trial[] = [];
      for (const bite of pair.bites) results.push(await tryBite(pair, bite, { ...context, site }, options));
      signal?.throwIfAborted();
      const isSuspect = ({ build }: Trial): boolean =>
        build === "mutant" || (build === "as-before" && unbuilt.includes(pair));
      if (!results.some(isSuspect)) clearMutantBuild(pair, root);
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
): Promise<Trial> {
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
  const build = bite.compile === undefined ? undefined : buildAfter(steps);
  const reds = seen.filter(({ status }) => status === "red").map((finding) => finding.message);
  if (outcome === "caught") {
    const proof = `${pair.id}: proven. The bite on ${bite.file} was noticed, and the file is restored.`;
    return { isCaught: true, build, findings: caveats, remarks: [...compiles, proof] };
  }
  // Our check has no exit code of its own to explain.
  const unrun = steps.find(({ command, exit }) => command === "check" && exit === null);
  const problem = unrun ? `The check could not run with ${bite.file} ${unrun.stage}, which proves nothing.` : message;
  const detail = tailOf([output, ...(outcome === "build-failed" ? [] : reds)].join("\n"));
  const failure = red(pair, "bite", { message: `its bite failed. ${problem}`, detail, fix: FIXES[outcome] });
  return { isCaught: false, build, findings: [...caveats, failure], remarks: compiles };
}

function buildAfter(steps: SabotageResult["steps"]): Trial["build"] {
  const last = steps.findLast(({ command }) => command === "build");
  if (last?.exit === 0) return "intact";
  return last?.stage === "restored" ? "mutant" : "as-before";
}
