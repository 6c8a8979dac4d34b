// A gate with a fixed seed tries the same cases for ever. A sweep tries the next seeds.
import { badUsage, type RatchetContext } from "@checkrein/contracts";
import { runCommand, whyInconclusive } from "@checkrein/workspace";
import { headOf } from "../core/commits.js";
import { FUZZ, recordSweep, type Sweep } from "./fuzz-manifest.js";
import { ingestOutput, requireTool, type IngestReport } from "./ingest.js";
import { readLedger } from "./ledger.js";
import { plainOutput } from "./output.js";

export interface SweepReport {
  /** As it was recorded. There is none if not one seed was tried. */
  last?: Sweep;
  /** One for each failing seed. */
  ingested: IngestReport[];
  /** A run that said nothing about its seed. It ends the sweep, and that seed is the first of the next. */
  stopped?: { seed: number; problem: string; output: string };
}

const TIMEOUT_MS = 900_000;

/** `seeds` replaces the manifest's size of the window. */
export async function sweepSeeds(context: RatchetContext, { seeds }: { seeds?: number } = {}): Promise<SweepReport> {
  const { root, env, signal, onProgress } = context;
  const manifest = FUZZ.read(context);
  if (!manifest) {
    const example = '{ "version": 1, "tool": "fastcheck", "command": "npm test" }';
    throw badUsage(`A sweep needs ${FUZZ.path}, such as ${example}.`);
  }
  // A damaged ledger is better found before the slow work than after it.
  readLedger(root);
  const { name: tool, sweep: defaults } = requireTool(manifest.tool);
  const { maxSuccess, command = defaults?.command ?? "" } = manifest;
  const headSha = await headOf(context);
  const from = (manifest.last?.to ?? 0) + 1;
  const end = from + (seeds ?? manifest.seeds);
  const report: SweepReport = { ingested: [] };
  const failingSeeds: number[] = [];

  let seed = from;
  for (; seed < end; seed++) {
    onProgress?.(`Seed ${seed}, ${seed - from + 1} of ${end - from}`);
    const given = { CHECKREIN_SEED: String(seed), CHECKREIN_MAX_SUCCESS: String(maxSuccess) };
    const run = command
      .replaceAll("{seed}", given.CHECKREIN_SEED)
      .replaceAll("{max_success}", given.CHECKREIN_MAX_SUCCESS);
    const options = { cwd: root, env: { ...env, ...given, ...defaults?.env?.(seed, maxSuccess) } };
    const { exit, output } = await runCommand(run, { ...options, signal, timeoutMs: TIMEOUT_MS });
    if (exit === 0) continue;
    const why = whyInconclusive(exit);
    const ingested = why || exit === null ? undefined : await ingestOutput(context, { tool, output, exit, seed });
    if (!ingested || ingested.result === "NOTHING") {
      const problem = `\`${run}\` ${why ?? `failed (exit ${String(exit)}) without a counterexample`}.`;
      report.stopped = { seed, problem, output: plainOutput(output, context) };
      break;
    }
    report.ingested.push(ingested);
    failingSeeds.push(seed);
  }
  if (seed === from) return report;

  const found = report.ingested.flatMap(({ recorded }) => recorded).length;
  const window = { from, to: seed - 1, seeds: seed - from, maxSuccess };
  const last = { ...window, found, failingSeeds, headSha, when: new Date().toISOString() };
  recordSweep(root, last);
  return { ...report, last };
}
