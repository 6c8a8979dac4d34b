// What lets a sabotaged file be put back after a kill: a copy of it, and a journal that is written before the change.
import fs from "node:fs";
import path from "node:path";
import { WorkspaceError } from "../errors.js";
import { makeIgnoredFolder, removeDrafts, replaceFile, statIfPresent } from "../files.js";
import { parseVersioned } from "../format.js";
import { sha256 } from "../hash.js";
import { withLock } from "../lock.js";
import { resolveInside } from "../paths.js";

export interface SabotageSite {
  root: string;
  /** Holds the lock, the journal and the backup. Every run on one tree must name the same folder. */
  journalFolder: string;
  signal?: AbortSignal;
  /** Says what is taking time. */
  onProgress?: (step: string) => void;
}

interface Entry {
  file: string;
  /** SHA-256 of each content. */
  original: string;
  mutant: string;
}

const VERSION = 1;
const journalIn = (folder: string): string => path.join(folder, "journal.json");
const backupIn = (folder: string): string => path.join(folder, "backup");

/** The run that is under way or was killed, if there is one. A damaged journal names no file. */
export function pendingSabotage(journalFolder: string): { file?: string; backup: string } | undefined {
  if (!fs.existsSync(journalIn(journalFolder))) return undefined;
  return { file: readEntry(journalFolder)?.file, backup: backupIn(journalFolder) };
}

/** Undoes a killed run, and returns the file that it left. If that file has changed since, it throws and keeps the backup. */
export async function recoverSabotage(site: SabotageSite): Promise<string | undefined> {
  if (!pendingSabotage(site.journalFolder)) return undefined;
  return withTree(site, (recovered) => Promise.resolve(recovered));
}

/** Does `work` as the only run on the tree, once what a killed run left is undone. */
export function withTree<Result>(site: SabotageSite, work: (recovered?: string) => Promise<Result>): Promise<Result> {
  const onWait = (): void => site.onProgress?.("Waiting for another sabotage run. A killed one lets go in 10 seconds");
  const lock = path.join(makeIgnoredFolder(site.journalFolder), "lock");
  return withLock(lock, () => work(undoKilledRun(site)), { signal: site.signal, onWait });
}

/** Returns the function that puts the original back. That one says whether the mutant was still in place. */
export function plantMutant(site: SabotageSite, file: string, original: Buffer, mutant: Buffer): () => boolean {
  const entry = { file, original: sha256(original), mutant: sha256(mutant) };
  const writeJournal = (): void => {
    replaceFile(backupIn(makeIgnoredFolder(site.journalFolder)), original, 0o600);
    replaceFile(journalIn(site.journalFolder), `${JSON.stringify({ version: VERSION, ...entry })}\n`);
  };
  writeJournal();
  const target = targetOf(site, entry);
  try {
    writeAndReadBack(target, mutant);
  } catch (error) {
    restore(site, entry, original);
    throw error;
  }
  return () => {
    // The check may have cleaned ignored files away.
    if (!pendingSabotage(site.journalFolder)) writeJournal();
    return restore(site, entry, original);
  };
}

function undoKilledRun(site: SabotageSite): string | undefined {
  const { journalFolder } = site;
  if (!pendingSabotage(journalFolder)) return undefined;
  const entry = readEntry(journalFolder);
  if (!entry) throw refusal(site, "the file", "The journal of a sabotage run is damaged, so its file is not known.");
  restore(site, entry, readBytes(backupIn(journalFolder)));
  site.onProgress?.(`Restored ${entry.file}, which an interrupted sabotage run had changed`);
  return entry.file;
}

function restore(site: SabotageSite, entry: Entry, original: Buffer | undefined): boolean {
  const target = targetOf(site, entry);
  const current = readBytes(target);
  const hash = current && sha256(current);
  if (hash !== entry.original) {
    if (hash !== entry.mutant) {
      const problem = `${entry.file} was ${current ? "edited" : "deleted"} while it was sabotaged, so it was left alone.`;
      throw refusal(site, entry.file, problem);
    }
    if (!original || sha256(original) !== entry.original) {
      const message = `${entry.file} is still sabotaged, and its backup is damaged. Restore it from git, then delete ${journalIn(site.journalFolder)}.`;
      throw new WorkspaceError("CHECKREIN_SABOTAGE_REMAINS", message);
    }
    writeAndReadBack(target, original);
  }
  removeDrafts(target);
  fs.rmSync(journalIn(site.journalFolder), { force: true });
  fs.rmSync(backupIn(site.journalFolder), { force: true });
  return hash === entry.mutant;
}

function writeAndReadBack(target: string, content: Buffer): void {
  const { mtimeMs } = fs.statSync(target);
  replaceFile(target, content);
  // Python's bytecode cache knows a file by its size and whole seconds, and would run the earlier content.
  const later = new Date(Math.max(Date.now(), (Math.floor(mtimeMs / 1000) + 1) * 1000));
  fs.utimesSync(target, later, later);
  if (readBytes(target)?.equals(content)) return;
  const message = `${target} does not hold what was just written to it. Stop whatever else writes to it, and run this again.`;
  throw new WorkspaceError("CHECKREIN_SABOTAGE_REMAINS", message);
}

function targetOf(site: SabotageSite, { file }: Entry): string {
  const target = resolveInside(site.root, file);
  if (target !== undefined) return target;
  throw refusal(site, file, `${file} was sabotaged, and now leads out of the project.`);
}

function refusal({ journalFolder }: SabotageSite, file: string, problem: string): WorkspaceError {
  const fix = `The original is kept in ${backupIn(journalFolder)}. Take the sabotage out of ${file}, then delete ${journalIn(journalFolder)}.`;
  return new WorkspaceError("CHECKREIN_SABOTAGE_REMAINS", `${problem} ${fix}`);
}

function readEntry(journalFolder: string): Entry | undefined {
  const parse = (data: unknown): Entry | undefined => {
    const { file, original, mutant } = data as Record<string, unknown>;
    const isWhole = typeof file === "string" && typeof original === "string" && typeof mutant === "string";
    return isWhole ? { file, original, mutant } : undefined;
  };
  const journal = journalIn(journalFolder);
  return parseVersioned(readBytes(journal)?.toString() ?? "", { version: VERSION, parse }, journal);
}

export function readBytes(file: string): Buffer | undefined {
  return statIfPresent(file)?.isFile() ? fs.readFileSync(file) : undefined;
}
