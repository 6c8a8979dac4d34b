import fs from "node:fs";
import { isatty } from "node:tty";
import { badUsage } from "@checkrein/contracts";
import type { SourceFile } from "@checkrein/contracts/schema";
import { decodeText, readExactFile } from "@checkrein/workspace";

/** A file's text, or with none or `-`, what was piped in. It is never empty. */
export function readInput(noun: string, file = "-"): SourceFile {
  const isPiped = file === "-";
  const text = isPiped ? (isatty(0) ? "" : decodeText(fs.readFileSync(0))) : readExactFile(file);
  if (text?.trim()) return { name: isPiped ? "stdin" : file, text };
  const what = isPiped ? `No ${noun} was given` : `${file} is ${text === undefined ? "not there" : "empty"}`;
  throw badUsage(`${what}. Pipe one in, or name its file. --help shows the format.`);
}
