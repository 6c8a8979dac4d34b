// Where the PRD files are, and whose each path is.
import fs from "node:fs";
import path from "node:path";
import { PRD_FOLDER } from "@checkrein/contracts";
import type { PrdSettings } from "@checkrein/contracts/workflow";
import { statIfPresent } from "@checkrein/workspace";

/** Where other tools keep these files. */
const IN_HOST_FOLDER = "apex";

// These are relative to the PRD folder.
export const ROUTER = "prd.json";
export const TASKS = "prd";
export const REPORTS = `${TASKS}/agents`;

const SUFFIX = "-prd.json";

/** The folders in which a router would count, in order of precedence. */
export function possibleFolders(root: string, { folder }: PrdSettings, hostFolders: readonly string[]): string[] {
  const usual = [...hostFolders.map((host) => `${host}/${IN_HOST_FOLDER}`), PRD_FOLDER];
  return (folder === undefined ? usual : [folder.replaceAll("\\", "/")]).map((name) => path.resolve(root, name));
}

/** The real paths of the folders that hold a router, the one in force first. `hostFolders` are such as `.claude`. */
export function findPrdFolders(
  root: string,
  settings: PrdSettings = {},
  hostFolders: readonly string[] = [],
): string[] {
  const found = possibleFolders(root, settings, hostFolders).filter((name) => statIfPresent(path.join(name, ROUTER)));
  return [...new Set(found.map((folder) => fs.realpathSync.native(folder)))];
}

export function usualTaskFile(task: string): string {
  return `${TASKS}/${task}${SUFFIX}`;
}

export function reportFile(agent: string): string {
  return `${REPORTS}/${agent}${SUFFIX}`;
}

/** The agent that a file in the reports' folder is named after. */
export function reportOwner(file: string): string | undefined {
  const name = file.slice(REPORTS.length + 1);
  return name.endsWith(SUFFIX) && !name.includes("/") ? name.slice(0, -SUFFIX.length) : undefined;
}

/** Both have `/`. Case is ignored, since the file system may ignore it. */
export function isAtOrBelow(file: string, folder: string): boolean {
  return `${file}/`.toLowerCase().startsWith(`${folder}/`.toLowerCase());
}

/** Task and agent names become parts of file names, and of lines that people and models read. */
export function isPlainName(name: string): boolean {
  return name.trim() !== "" && name.length <= 200 && !/[\\/\x00-\x1f]/.test(name);
}
