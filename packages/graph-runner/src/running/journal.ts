// What a run needs in order to resume: how it was launched, and each answer that has been paid for.
import { randomBytes } from "node:crypto";
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER, type Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import {
  RecordFolder,
  appendLine,
  isProcessAlive,
  listFolder,
  makeIgnoredFolder,
  readLines,
} from "@checkrein/workspace";
import * as z from "zod/mini";
import { JOURNALS_FOLDER } from "../layout.js";
import { RUN_ID } from "../records/store.js";
import type { Branch } from "./worktrees.js";

export interface LaunchRecord {
  runId: string;
  campaign: string;
  file: string;
  /** Epoch milliseconds. */
  startedAt: number;
  /** The launch commit. */
  base?: string;
  args: Record<string, unknown>;
  /** Kept, since the run's own lessons would otherwise change its prompts when it is resumed. */
  seen: Record<string, unknown>;
  /** The caller's own, which the runner never reads. */
  settings?: unknown;
  /** Set while a process is running it, with the folder of that one's worktrees. */
  runner?: { pid: number; folder: string };
}

export interface SavedCall {
  key: string;
  label: string;
  /** Undefined for a call that died, which is asked again. */
  answer?: unknown;
  tokens?: number;
  costUsd?: number;
  /** Where a mutating node left its work. */
  branch?: Branch;
  /** The files that a claim about a check is about. */
  tree?: string;
}

const LAUNCH = "launch";

const launchFormat = recordFormat<LaunchRecord>(1, () => {
  const [text, byName] = [z.string(), z.record(z.string(), z.unknown())];
  return z.object({
    runId: text,
    campaign: text,
    file: text,
    startedAt: z.number(),
    base: z.optional(text),
    args: byName,
    seen: byName,
    settings: z.optional(z.unknown()),
    runner: z.optional(z.object({ pid: z.number(), folder: text })),
  });
});

const callFormat = recordFormat<SavedCall>(1, () => {
  const [text, amount] = [z.string(), z.optional(z.number())];
  return z.object({
    key: text,
    label: text,
    answer: z.optional(z.unknown()),
    tokens: amount,
    costUsd: amount,
    branch: z.optional(z.object({ name: text, commit: text, start: text })),
    tree: z.optional(text),
  });
});

export function newRunId(now: number): string {
  return `run_${new Date(now).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}-${randomBytes(2).toString("hex")}`;
}

/** Oldest first. `open` gives the records in one run's folder. */
export function readLaunches(
  root: string,
  open = (folder: string): Records => new RecordFolder(folder),
): LaunchRecord[] {
  const folder = path.join(root, JOURNALS_FOLDER);
  const runIds = listFolder(folder).filter((name) => RUN_ID.test(name));
  const launches = runIds.flatMap((runId) => {
    const launch = open(path.join(folder, runId)).read(LAUNCH, launchFormat);
    return launch?.runId === runId ? launch : [];
  });
  return launches.sort((a, b) => a.startedAt - b.startedAt);
}

/** The launch of the run with that id, or with true, of the file's last run. */
export function findLaunch(root: string, which: string | true, file?: string): LaunchRecord | undefined {
  return readLaunches(root).findLast((one) => (which === true ? one.file === file : one.runId === which));
}

/** Throws if there is no such run, or another process is running it. */
export function launchToResume(root: string, which: string | true, file: string): LaunchRecord {
  const launch = findLaunch(root, which, file);
  if (!launch)
    throw new CheckreinError(
      "CHECKREIN_NO_RUN",
      `There is no run ${which === true ? `of ${file}` : `"${which}"`} to resume. Leave out --resume to start one.`,
    );
  if (launch.runner && isProcessAlive(launch.runner.pid))
    throw new CheckreinError(
      "CHECKREIN_RUNNING",
      `${launch.runId} is still running, as process ${launch.runner.pid}. Wait for it, or end it.`,
    );
  return launch;
}

export function writeLaunch(root: string, launch: LaunchRecord): void {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  new RecordFolder(path.join(root, JOURNALS_FOLDER, launch.runId)).write(LAUNCH, launchFormat, launch);
}

export class Journal {
  /** From before this launch. A line that a kill cut short is left out, and its call is asked again. */
  readonly earlier: readonly SavedCall[];
  readonly #answered: Map<string, SavedCall>;
  readonly #times = new Map<string, number>();
  readonly #file: string;

  constructor(root: string, runId: string) {
    this.#file = path.join(root, JOURNALS_FOLDER, runId, "calls.jsonl");
    this.earlier = readLines(this.#file, callFormat).entries;
    this.#answered = new Map(this.earlier.filter(({ answer }) => answer !== undefined).map((call) => [call.key, call]));
    for (const { key } of this.earlier) this.#times.set(key, this.timesSaved(key) + 1);
  }

  /** Before this launch, with an answer or without. */
  timesSaved(key: string): number {
    return this.#times.get(key) ?? 0;
  }

  answerTo(key: string): SavedCall | undefined {
    return this.#answered.get(key);
  }

  save(call: SavedCall): void {
    appendLine(this.#file, { version: callFormat.version, ...call });
  }
}
