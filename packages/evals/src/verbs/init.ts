import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { readEditableFile, replaceFile } from "@checkrein/workspace";
import { CONFIG_NAMES } from "../project/config.js";
import { refuseLinks } from "./place-file.js";
import { EXPERIMENT_SCAFFOLD } from "./scaffold-experiment.js";
import { SCAFFOLD } from "./scaffold.js";

/** Writes a project that runs green at once. It keeps a file that is there, and even with `force` a README.
 * With `experiment`, a file that is still as a plain `init` wrote it is brought up to that. */
export function initEvals({
  cwd = ".",
  force = false,
  experiment = false,
}: { cwd?: string; force?: boolean; experiment?: boolean } = {}): {
  written: string[];
  kept: string[];
} {
  const exists = (file: string): boolean => fs.existsSync(path.join(cwd, file));
  const otherConfig = CONFIG_NAMES.find(exists);
  const files = new Map(Object.entries({ ...SCAFFOLD, ...(experiment && EXPERIMENT_SCAFFOLD) }));
  const isOurFirst = (file: string): boolean =>
    files.get(file) !== SCAFFOLD[file] &&
    exists(file) &&
    readEditableFile(path.join(cwd, file)) === (SCAFFOLD[file] ?? null);
  // Ours would take the place of a config by another name.
  const isKept = (file: string): boolean =>
    (file === "README.md" || !(force || isOurFirst(file))) &&
    (exists(file) || (CONFIG_NAMES.includes(file) && otherConfig !== undefined));
  const kept = [...files.keys()].filter(isKept);
  for (const file of kept) files.delete(file);

  const ignored = readEditableFile(path.join(cwd, ".gitignore")) ?? "";
  const eol = ignored.includes("\r\n") ? "\r\n" : "\n";
  if (!ignored.includes(LOCAL_FOLDER))
    files.set(".gitignore", `${ignored}${/(^|\n)$/.test(ignored) ? "" : eol}${LOCAL_FOLDER}/${eol}`);

  for (const file of files.keys()) refuseLinks(cwd, file);
  for (const [file, text] of files) replaceFile(path.join(cwd, file), text);
  return {
    written: [...files.keys()],
    kept: kept.map((file) => (CONFIG_NAMES.includes(file) ? (otherConfig ?? file) : file)),
  };
}
