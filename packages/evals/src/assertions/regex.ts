// An author's regex on an agent's text, which may never finish.
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import vm from "node:vm";
import { CheckreinError, clip, describeError } from "@checkrein/contracts";
import { hasErrorCode } from "@checkrein/workspace";
import * as z from "zod";
import { nonEmpty } from "./define.js";

export const pattern = nonEmpty.max(2000, "a pattern may have at most 2000 characters.");
export const flags = z.string().optional();

/** Reports a pattern that does not compile at `path`, and returns one that does. */
export function checkPattern(search: Search, path: PropertyKey[], context: z.RefinementCtx): RegExp | undefined {
  try {
    return new RegExp(search.pattern, search.flags);
  } catch (error) {
    context.addIssue({ code: "custom", path, message: `${describeError(error)}.` });
    return undefined;
  }
}

interface Search {
  pattern: string;
  flags?: string;
}

interface Job extends Required<Search> {
  text: string;
  /** Counting stops here. */
  most: number;
}

/** A worker takes tens of milliseconds to start, so a search gets this long on the main thread first. */
const INLINE_MS = 25;
const LIMIT_MS = 2000;

// Source text, so that no bundler can rewrite it.
const COUNT = `(({ pattern, flags, text, most }) => {
  let count = 0;
  for (const match of text.matchAll(new RegExp(pattern, flags))) if (++count >= most) break;
  return count;
})`;
const WORKER = `const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
parentPort.postMessage(${COUNT}(workerData));`;

let inline: { script: vm.Script; context: vm.Context } | undefined;

export async function matches(search: Search, text: string, signal: AbortSignal): Promise<boolean> {
  return (await countMatches(search, text, signal, 1)) > 0;
}

/** Throws after 2 s, because a search that was stopped shows neither a match nor its absence. */
export async function countMatches(
  search: Search,
  text: string,
  signal: AbortSignal,
  most = Infinity,
): Promise<number> {
  const job = { pattern: search.pattern, flags: `${(search.flags ?? "").replace("g", "")}g`, text, most };
  // Many searches in a row must not add up to one long pause for other attempts.
  await setImmediate(undefined, { signal });
  return countInline(job) ?? (await countInWorker(job, signal));
}

function countInline(job: Job): number | undefined {
  inline ??= { script: new vm.Script(`${COUNT}(job)`), context: vm.createContext() };
  inline.context.job = job;
  try {
    return inline.script.runInContext(inline.context, { timeout: INLINE_MS }) as number;
  } catch (error) {
    if (hasErrorCode(error, "ERR_SCRIPT_EXECUTION_TIMEOUT")) return undefined;
    throw error;
  } finally {
    inline.context.job = undefined;
  }
}

async function countInWorker(job: Job, signal: AbortSignal): Promise<number> {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(WORKER, { eval: true, workerData: job, execArgv: [] });
  const late = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  worker.once("online", () => {
    timer = setTimeout(() => {
      late.abort();
    }, LIMIT_MS);
  });
  try {
    const [count] = (await once(worker, "message", { signal: AbortSignal.any([signal, late.signal]) })) as [number];
    return count;
  } catch (cause) {
    if (!late.signal.aborted) throw cause;
    const problem = `/${clip(job.pattern, 80)}/ was stopped after 2 s. Rewrite it without nested repetition.`;
    throw new CheckreinError("CHECKREIN_SLOW_PATTERN", problem, { cause });
  } finally {
    await worker.terminate();
    clearTimeout(timer);
  }
}
