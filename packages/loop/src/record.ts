// What a loop leaves in the project's local folder: where it stands, and a request to stop.
import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER, type Environment, type Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { RecordFolder, findStrays, isProcessAlive, killProcessTree, makeIgnoredFolder } from "@checkrein/workspace";
import * as z from "zod/mini";

const ENDINGS = ["done", "blocked", "no-progress", "out-of-budget", "stopped", "interrupted"] as const;
export type LoopEnding = (typeof ENDINGS)[number];

export interface LoopRecord {
  /** `died` is a loop whose process is gone, and that gave no ending. */
  state: LoopEnding | "running" | "died";
  /** One or two sentences, once it has ended. */
  reason?: string;
  agent: string;
  iterations: number;
  /** When this was last true, in epoch milliseconds. */
  at: number;
  pid: number;
  /** In the environment of its agents, and of all that they start. */
  mark: string;
}

const format = recordFormat<LoopRecord>(1, () =>
  z.object({
    state: z.enum([...ENDINGS, "running", "died"]),
    reason: z.optional(z.string()),
    agent: z.string(),
    iterations: z.number(),
    at: z.number(),
    pid: z.number(),
    mark: z.string(),
  }),
);

const LOOP_FOLDER = `${LOCAL_FOLDER}/loop`;
const STOP_FILE = `${LOOP_FOLDER}/STOP`;
export const MARK_VARIABLE = "CHECKREIN_LOOP";
export const LOCK_FILE = `${LOOP_FOLDER}/lock`;

export function makeLoopFolder(root: string): string {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  fs.mkdirSync(path.join(root, LOOP_FOLDER), { recursive: true });
  return path.join(root, LOOP_FOLDER);
}

/** The loop that is running in this worktree, or else the last one. `open` gives the records in its folder. */
export function readLoopRecord(
  root: string,
  open = (folder: string): Records => new RecordFolder(folder),
): LoopRecord | undefined {
  const record = open(path.join(root, LOOP_FOLDER)).read("last", format);
  return record?.state === "running" && !isProcessAlive(record.pid) ? { ...record, state: "died" } : record;
}

export function storeLoopRecord(root: string, record: Omit<LoopRecord, "at" | "pid">): void {
  new RecordFolder(makeLoopFolder(root)).write("last", format, { ...record, at: Date.now(), pid: process.pid });
}

/** A loop that is killed outright cannot end its agent, which would go on writing beside the next one. */
export function endKilledLoopsAgent(root: string, env: Environment): void {
  const last = readLoopRecord(root);
  if (last?.state !== "died" || env[MARK_VARIABLE] === last.mark) return;
  for (const pid of findStrays(undefined, `${MARK_VARIABLE}=${last.mark}`)) killProcessTree(pid);
}

/** The loop ends after the iteration that is under way. Returns whether one is running. */
export function requestLoopStop(root: string): boolean {
  makeLoopFolder(root);
  fs.writeFileSync(path.join(root, STOP_FILE), "");
  return readLoopRecord(root)?.state === "running";
}

/** Returns whether a stop had been requested, and forgets the request. */
export function takeStopRequest(root: string): boolean {
  const isRequested = fs.existsSync(path.join(root, STOP_FILE));
  fs.rmSync(path.join(root, STOP_FILE), { force: true });
  return isRequested;
}
