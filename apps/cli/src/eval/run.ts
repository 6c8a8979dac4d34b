import { clip, stripTerminalCodes } from "@checkrein/contracts";
import {
  junitReport,
  listCases,
  mergeShards,
  readSuite,
  runEvals,
  type RunOptions,
  type RunResult,
  type Thresholds,
} from "@checkrein/evals";
import { quoteForShell, replaceFile } from "@checkrein/workspace";
import { engineArguments, withEngine, type EngineFlags } from "../engine/temporal.js";
import { interruptedExit, interruptibly } from "../interruption.js";
import { paint, printJson } from "../terminal.js";
import { Progress } from "./progress.js";
import { governor, runsRootFor, shown, warn } from "./project.js";
import { describeSummary } from "./wording.js";

interface OutputFlags {
  junit?: string;
  json?: boolean;
}

interface RunFlags extends RunOptions, OutputFlags, EngineFlags {
  tag?: string[];
  list?: boolean;
  listTags?: boolean;
  interactive?: boolean;
  claudeAnswerer?: boolean;
  verbose?: boolean;
}

const EXITS = { passed: 0, failed: 1, "too-little-evidence": 3, interrupted: 130 };

export function run(filters: string[], flags: RunFlags): Promise<number> {
  const { tag: tags, interactive = false, claudeAnswerer = false, verbose = false, json = false } = flags;
  const options = { ...flags, filters, tags, governor, onWarning: warn };
  if (flags.list || flags.listTags) return list(options);

  // The answer channel has standard output to itself.
  const stream = json || claudeAnswerer ? process.stderr : process.stdout;
  const progress = new Progress(stream, { isVerbose: verbose, isLive: !interactive });
  const answerer = interactive ? "terminal" : claudeAnswerer ? "claude-code" : undefined;
  return interruptibly(async (signal) => {
    const result = await withEngine(flags, signal, (executor) =>
      runEvals({ ...options, executor, answerer, signal, observers: [progress] }),
    ).finally(() => {
      progress.finish();
    });
    if (json && claudeAnswerer) console.log(JSON.stringify({ version: 1, ...result }));
    const exit = conclude(result, { ...flags, json: json && !claudeAnswerer }, stream);
    return result.verdict === "interrupted" ? interruptedExit(signal) : exit;
  });
}

export async function merge(
  suites: string[],
  flags: Thresholds & OutputFlags & { out: string; runsRoot?: string },
): Promise<number> {
  return conclude(
    mergeShards(suites, { ...flags, runsRoot: await runsRootFor(flags) }),
    flags,
    flags.json ? process.stderr : process.stdout,
  );
}

function conclude(result: RunResult, flags: OutputFlags & EngineFlags, stream: NodeJS.WriteStream): number {
  const { junit, json = false } = flags;
  const { suiteDir, verdict, reason = "", summary } = result;
  const suite = quoteForShell(shown(suiteDir));
  const word = paint(
    ["bold", verdict === "passed" ? "green" : verdict === "failed" ? "red" : "yellow"],
    verdict.replaceAll("-", " ").toUpperCase(),
  );
  const isUnfinished = summary.totals.pending + summary.totals.infraErrors > 0;
  const next = isUnfinished
    ? `To run the rest: checkrein eval run --resume ${suite}${engineArguments(flags)}`
    : `To look closer: checkrein eval view ${suite}`;
  stream.write(`\n${describeSummary(summary)}\n\n${word}${reason && `. ${stripTerminalCodes(reason)}`}\n${next}\n`);
  if (junit !== undefined) replaceFile(junit, junitReport(readSuite(suiteDir)));
  if (json) printJson(result);
  return EXITS[verdict];
}

async function list(options: RunFlags): Promise<number> {
  const cases = await listCases(options);
  const tags = new Map<string, number>();
  for (const tag of cases.flatMap((one) => one.tags).sort()) tags.set(tag, (tags.get(tag) ?? 0) + 1);
  const lines = options.listTags
    ? [...tags].map(([tag, amount]) => `${clip(tag, 100)}  ${amount}`)
    : cases.map(
        ({ id, path, tags: own }) =>
          `${id}  ${paint("dim", clip([path, ...own.map((tag) => `#${tag}`)].join(" "), 200))}`,
      );
  if (options.json) printJson(options.listTags ? { tags: Object.fromEntries(tags) } : { cases });
  else console.log(lines.join("\n") || "No case has a tag.");
  return 0;
}
