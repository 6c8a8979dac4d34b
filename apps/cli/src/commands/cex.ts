import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { badUsage } from "@checkrein/contracts";
import {
  CEX_STATUSES,
  cexRatchet,
  checkRatchet,
  draftPin,
  ingestOutput,
  provePin,
  readLedger,
  recordPin,
  retireCounterexample,
  sweepSeeds,
} from "@checkrein/ratchets";
import type { CexDraft, CexRefusal, CexUpdate } from "@checkrein/ratchets";
import { decodeText, requireRepository, resolveInside, statIfPresent, type Sabotage } from "@checkrein/workspace";
import { interruptibly } from "../interruption.js";
import { withRatchetContext, type ContextFlags } from "../ratchet-context.js";
import { showIngest, showOutcome, showRows, showSweep } from "../reports/cex.js";
import { printJson } from "../terminal.js";
import { reportChecks } from "./ratchet.js";

interface Flags {
  json?: boolean;
}

interface PinFlags extends Flags {
  file?: string;
  testName?: string;
  prove?: boolean;
  run?: string;
  sabotage?: string;
  find?: string;
  replace?: string;
}

export function list({ status, json }: Flags & { status?: string }): number {
  if (status !== undefined && !CEX_STATUSES.some((known) => known === status))
    throw badUsage(`--status must be one of ${CEX_STATUSES.join(", ")}.`);
  const all = [...readLedger(requireRepository(".").root).values()];
  const rows = all.filter((row) => row.status === (status ?? row.status));
  if (json) printJson({ counterexamples: rows });
  else showRows(rows);
  return 0;
}

/** Exits 0 whatever it finds: the tool's own exit code decides the gate. */
export async function ingest({
  tool,
  from,
  exit,
  json,
}: Flags & { tool: string; from: string; exit: number }): Promise<number> {
  const output = await readOutput(from);
  const report = await withRatchetContext({}, (context) => ingestOutput(context, { tool, output, exit }));
  if (json) printJson(report);
  else showIngest(report);
  return 0;
}

async function readOutput(from: string): Promise<string> {
  if (from !== "-" && (statIfPresent(from)?.isDirectory() ?? true))
    throw badUsage(`--from needs a file, and ${path.resolve(from)} is not one.`);
  return decodeText(await buffer(from === "-" ? process.stdin : fs.createReadStream(from)));
}

export function pin(id: string, flags: PinFlags): number | Promise<number> {
  const { file, testName, prove = false, run } = flags;
  const { root } = requireRepository(".");
  if ((file === undefined) !== (testName === undefined))
    throw badUsage("To pin a test, give both --file and --test-name.");
  const sabotage = sabotageOf(flags, root);
  if (!prove && (sabotage || run !== undefined)) throw badUsage("--run and --sabotage go with --prove.");
  const test = file === undefined || testName === undefined ? undefined : { file: fromRoot(file, root), testName };
  if (!test && !prove) return report(draftPin(root, id), flags);

  return interruptibly((signal) =>
    withRatchetContext({}, async (context) => {
      const pinned = test && (await recordPin(context, id, test));
      if (pinned && (!prove || pinned.outcome === "refused")) return report(pinned, flags);
      const proved = await provePin({ ...context, signal }, id, { run, sabotage });
      signal.throwIfAborted();
      if (pinned && proved.outcome === "refused" && !flags.json) showOutcome(pinned);
      return report(proved, flags);
    }),
  );
}

function sabotageOf({ sabotage: file, find, replace }: PinFlags, root: string): Sabotage | undefined {
  if (file !== undefined && find !== undefined && replace !== undefined)
    return { file: fromRoot(file, root), find, replace };
  if ((file ?? find ?? replace) === undefined) return undefined;
  throw badUsage("A sabotage needs all three of --sabotage <file>, --find <text> and --replace <text>.");
}

/** Takes a path from the current folder, or else from the root. */
function fromRoot(file: string, root: string): string {
  const given = fs.existsSync(file) ? fs.realpathSync.native(file) : path.resolve(root, file);
  const relative = path.relative(root, given);
  if (resolveInside(root, relative) === undefined) throw badUsage(`${file} is outside the project.`);
  return relative.split(path.sep).join("/");
}

export async function check(flags: Flags & ContextFlags): Promise<number> {
  return reportChecks([await withRatchetContext(flags, (context) => checkRatchet(cexRatchet, context))], flags);
}

export async function retire(id: string, flags: Flags & { reason: string }): Promise<number> {
  return report(await retireCounterexample(requireRepository(".").root, id, flags.reason), flags);
}

export function sweep({ seeds, json }: Flags & { seeds?: number }): Promise<number> {
  return interruptibly(async (signal) => {
    const swept = await withRatchetContext({}, (context) => sweepSeeds({ ...context, signal }, { seeds }));
    signal.throwIfAborted();
    if (json) printJson(swept);
    else showSweep(swept);
    return swept.ingested.length > 0 ? 1 : swept.stopped ? 2 : 0;
  });
}

function report(result: CexDraft | CexRefusal | CexUpdate, { json }: Flags): number {
  if (json) printJson(result);
  else showOutcome(result);
  return Number(result.outcome === "refused");
}
