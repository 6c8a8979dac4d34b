import fs from "node:fs";
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER, badUsage } from "@checkrein/contracts";
import { makeIgnoredFolder, readTextFile, replaceFile, statIfPresent } from "@checkrein/workspace";
import { TOPIC, renderReport } from "./page/index.js";
import type { Report } from "./types.js";

/** Where the page goes by default, from the project's root. Git ignores it. */
export const REPORT_FILE = `${LOCAL_FOLDER}/report.html`;

const LARGEST_PAGE_MIB = 64;

/** Writes the page, and returns its absolute path. At `out` it replaces an earlier report or an empty `.html` file, and refuses any other file. */
export function writeReport(report: Report, out?: string): string {
  if (out !== undefined && /^-?$|[/\\]$/.test(out))
    throw badUsage(`--out takes a file's name, such as report.html, and "${out}" is none. --json prints the data.`);
  const file = out === undefined ? path.join(report.root, REPORT_FILE) : path.resolve(out);
  const stats = statIfPresent(file, fs.lstatSync);
  const refusal = (why: string): CheckreinError =>
    badUsage(`${file} ${why}. Move it away, or give --out a new name such as report.html.`);
  if (stats && !stats.isFile()) throw refusal(stats.isSymbolicLink() ? "is a symbolic link" : "is not a file");
  if (out === undefined) makeIgnoredFolder(path.dirname(file));
  else if (stats && !isReplaceable(file, stats.size)) throw refusal("exists, and is not an earlier report");
  // It quotes the decision log, which only its owner may read.
  replaceFile(file, renderReport(report), stats ? undefined : 0o600);
  return file;
}

function isReplaceable(file: string, bytes: number): boolean {
  // `mktemp` leaves an empty page, but an empty `__init__.py` means something.
  if (bytes === 0) return path.extname(file).toLowerCase() === ".html";
  const text = bytes <= LARGEST_PAGE_MIB * 2 ** 20 ? readTextFile(file, Infinity) : undefined;
  return text !== undefined && text.startsWith("<!doctype html>") && text.includes(`<b>checkrein</b> ${TOPIC}</p>`);
}
