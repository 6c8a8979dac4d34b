// Where `--out` may put a report, and in which format.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, badUsage } from "@checkrein/contracts";
import { recordAround } from "@checkrein/evals";
import { replaceFile, statIfPresent } from "@checkrein/workspace";
import { oneLine, printJson } from "../terminal.js";

export interface ReportFlags<Format extends string> {
  format?: Format;
  out?: string;
  force?: boolean;
  grading?: "original" | "latest";
  runsRoot?: string;
  json?: boolean;
}

const EXTENSIONS: Record<string, string> = { ".md": "md", ".html": "html", ".htm": "html", ".xml": "junit" };

/** The format that was asked for, else the one that `--out` is named for, else the first. */
export function formatOf<Format extends string>(flags: ReportFlags<Format>, formats: [Format, ...Format[]]): Format {
  const named = EXTENSIONS[path.extname(flags.out ?? "").toLowerCase()];
  return flags.format ?? formats.find((format) => format === named) ?? formats[0];
}

/** Prints the report or writes it to `--out`. With `--json`, what is printed is `data`. */
export function deliver(render: () => string, data: object, flags: ReportFlags<string>): void {
  const { out, force = false, json = false } = flags;
  if (out !== undefined) {
    checkOut(out, force);
    replaceFile(path.resolve(out), render());
    if (json) printJson({ ...data, out: path.resolve(out) });
    else console.log(`Wrote ${oneLine(out)}.`);
  } else if (json) printJson({ ...data, ...(flags.format !== undefined && { report: render() }) });
  else process.stdout.write(render());
}

function checkOut(out: string, force: boolean): void {
  const refusal = (why: string): CheckreinError => badUsage(`--out ${out} ${why}`);
  const file = path.resolve(out);
  const stats = statIfPresent(file, fs.lstatSync);
  if (stats?.isSymbolicLink()) throw refusal("is a symbolic link. Name a file that is not one.");
  if (stats && !stats.isFile()) throw refusal("is not a file. Name one, such as report.html.");
  const record = recordAround(file);
  if (record) throw refusal(`is inside the record ${record}, which must stay as it is. Name a file outside it.`);
  if (stats && !force) throw refusal("exists. Add --force to replace it.");
}
