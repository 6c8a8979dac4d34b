// Records by their short names.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, badUsage, count } from "@checkrein/contracts";
import type { StoredRun, StoredSuite } from "../types/records.js";
import { readRun, type ReadOptions } from "./run.js";
import { SUITES_FOLDER, readSuite } from "./suite.js";

const TIMED = /^\d{4}-\d\d-\d\dT[\d-]+Z$/;

/** Newest first. */
export function suiteFolders(runsRoot: string): string[] {
  return subfolders(path.join(runsRoot, SUITES_FOLDER))
    .filter((dir) => holds(dir, "suite.json"))
    .sort()
    .reverse();
}

/** Newest first. */
export function runFolders(runsRoot: string): string[] {
  const within = (dir: string): string[] =>
    TIMED.test(path.basename(dir)) ? [dir].filter((one) => holds(one, "run.json")) : subfolders(dir).flatMap(within);
  const all = subfolders(runsRoot)
    .filter((dir) => !path.basename(dir).startsWith("."))
    .flatMap(within);
  return all.sort((a, b) => path.basename(b).localeCompare(path.basename(a)));
}

/** By its path, its folder's name, `latest` or `latest~1`. Those two count suites. */
export function findRecord(
  name: string,
  { runsRoot, ...options }: ReadOptions & { runsRoot: string },
): StoredRun | StoredSuite {
  const dir = folderNamed(name, runsRoot);
  return holds(dir, "suite.json") ? readSuite(dir, options) : readRun(dir, options);
}

export function findSuite(name: string, runsRoot: string): StoredSuite {
  const record = findRecord(name, { runsRoot });
  if (record.kind === "suite") return record;
  throw badUsage(`${name} is one run. Name a suite: \`checkrein eval view\` lists them.`);
}

/** 0 for `latest` and 1 for `latest~1`. Undefined for any other name. */
export function stepsBack(name: string): number | undefined {
  const match = /^latest(?:~(\d+))?$/.exec(name);
  return match ? Number(match[1] ?? 0) : undefined;
}

function folderNamed(name: string, runsRoot: string): string {
  const missing = (why: string): CheckreinError =>
    new CheckreinError("CHECKREIN_NO_RECORD", `${name}: ${why} \`checkrein eval view\` lists the records.`);
  const back = stepsBack(name);
  if (back !== undefined) {
    const suites = suiteFolders(runsRoot);
    const dir = suites[back];
    if (dir === undefined) throw missing(`${runsRoot} holds ${count(suites.length, "suite")}.`);
    return dir;
  }
  const given = name.replace(/(^|[\\/])(run|suite|suite-summary|grading)\.json$/, "$1.");
  const places = [path.resolve(given), path.resolve(runsRoot, SUITES_FOLDER, given), path.resolve(runsRoot, given)];
  const place = places.find((dir) => holds(dir, "suite.json") || holds(dir, "run.json"));
  if (place !== undefined) return place;
  const [run, ...others] = TIMED.test(name) ? runFolders(runsRoot).filter((dir) => path.basename(dir) === name) : [];
  if (others.length > 0) throw missing(`${others.length + 1} runs began at that time, so give its path.`);
  if (run === undefined) throw missing("there is no such run or suite.");
  return run;
}

function holds(dir: string, file: string): boolean {
  return fs.existsSync(path.join(dir, file));
}

function subfolders(dir: string): string[] {
  const entries = fs.existsSync(dir) ? fs.readdirSync(dir, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(dir, name));
}
