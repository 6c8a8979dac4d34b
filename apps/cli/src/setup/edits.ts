// Changes to a project's files: planned whole, shown, and only then made.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError } from "@checkrein/contracts";
import { isWithin, readEditableFile, readTextFile, replaceUnchangedFile } from "@checkrein/workspace";
import { indent, paint } from "../terminal.js";

export interface Edit {
  /** Relative to the project's root, or absolute if it lies outside. */
  file: string;
  action: "create" | "update" | "delete";
  /** Undefined for a delete. */
  content: string | undefined;
  /** What the file held when the edit was planned. */
  before: string | undefined;
  /** What the change is, for people. */
  detail: string;
  isExecutable?: boolean;
}

/** An absolute path, as an `Edit` names it. */
export function nameFrom(root: string, file: string): string {
  return isWithin(root, file) ? path.relative(root, file).replaceAll(path.sep, "/") : file;
}

/** Refuses a file that would not come back byte for byte when written again. */
export function readEditable(root: string, file: string): string | undefined {
  return readEditableFile(path.resolve(root, file));
}

/** The edit that gives a file this content, or none if it has it already. */
export function editTo(root: string, file: string, content: string | undefined, detail: string): Edit[] {
  const before = readTextFile(path.resolve(root, file));
  if (isSameText(before, content)) return [];
  const action = before === undefined ? "create" : content === undefined ? "delete" : "update";
  return [{ file, action, content, before, detail }];
}

/** The project's own, so that its formatter has nothing to say about our files. */
export function indentOf(root: string): string {
  return /^[ \t]+(?=")/m.exec(readTextFile(path.join(root, "package.json")) ?? "")?.[0] ?? "  ";
}

/** For reports. The content stays out, as a settings file may hold secrets. */
export function listEdits(edits: readonly Edit[]): Pick<Edit, "file" | "action">[] {
  return edits.map(({ file, action }) => ({ file, action }));
}

/** Git may have checked a file out with other line endings. */
function isSameText(a: string | undefined, b: string | undefined): boolean {
  return a?.replaceAll("\r\n", "\n") === b?.replaceAll("\r\n", "\n");
}

export function describeEdits(edits: readonly Edit[]): string {
  const lines = edits.map(
    ({ action, file, detail }) => `${action} ${paint("bold", file)}\n${indent(paint("dim", detail), 4)}`,
  );
  return indent(lines.join("\n"));
}

/** Each file is replaced in one step, so a kill leaves it old or new. It stops at one that has changed since the plan. */
export function applyEdits(root: string, edits: readonly Edit[]): void {
  for (const { file, content, before, isExecutable } of edits) {
    const target = path.resolve(root, file);
    const present = readTextFile(target);
    if (present === content && !isExecutable) continue;
    if (present === before && content === undefined) fs.rmSync(target, { force: true });
    else if (content === undefined || !replaceUnchangedFile(target, before, content, isExecutable ? 0o755 : undefined))
      throw new CheckreinError("CHECKREIN_RUNNING", `${file} was changed meanwhile, and is kept. Run this again.`);
  }
}
