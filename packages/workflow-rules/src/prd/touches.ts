// Which PRD files a call would change.
import fs from "node:fs";
import path from "node:path";
import type { GuardContext, HookContext } from "@checkrein/contracts";
import type { FileEffect, RunEffect } from "@checkrein/policy-core";
import { statIfPresent } from "@checkrein/workspace";
import { inProject } from "../code-files.js";
import { isNamed } from "../names.js";
import type { Services } from "../services.js";
import { ROUTER, TASKS, isAtOrBelow } from "./layout.js";

/** What an action does to files on this machine. */
export interface Change extends FileEffect {
  isDelete: boolean;
  isByShell: boolean;
}

/** How effects spell the part of a path or an argument that only running the command would reveal. */
const UNKNOWN = "…";

export function changesOf(action: GuardContext, context: HookContext, { effectsOf }: Services): Change[] {
  // An MCP server's tool that takes a path and content is a write by another name.
  const isOtherWriter = action.tool !== "Edit" && action.filePath !== undefined && action.content !== undefined;
  const asJudged = isOtherWriter && action.tool !== "Write" ? { ...action, tool: "Write" } : action;
  const { overwrites, deletes } = effectsOf(asJudged, context);
  const isByShell = action.tool === "Bash";
  return [
    ...overwrites.map((effect) => ({ ...effect, isDelete: false, isByShell })),
    ...deletes.map((effect) => ({ ...effect, isDelete: true, isByShell })),
  ].filter(({ host }) => host === undefined);
}

/** The router, `prd` itself and the paths below it that a change reaches, relative to the PRD folder. */
export function reachedBy(change: Change, folder: string, root: string): string[] {
  // In `$ROOT/.prd/prd.json`, the unknown part may well be the project.
  const isGuess = change.isPartlyUnknown && change.path.startsWith(`${UNKNOWN}${path.sep}`);
  const target = isGuess ? path.join(root, change.path.slice(UNKNOWN.length)) : change.path;
  if (!path.isAbsolute(target)) return [];
  const name = relativeTo(folder, target);
  if (name?.toLowerCase() === ROUTER) return [ROUTER];
  if (name !== undefined && isAtOrBelow(name, TASKS)) return [name];

  // Copying or unpacking into the project seldom brings PRD files, while deleting a folder always takes them.
  const isAimed = name !== undefined && folder !== root;
  const takesContents = change.isRecursive && (change.isDelete || isAimed);
  if (!isAimed && (isGuess || (!takesContents && !change.isPattern))) return [];
  const steps = target.split(path.sep).map((step) => (isAimed ? step.replaceAll(UNKNOWN, "*") : step));
  const isWild = change.isPattern || (isAimed && change.isPartlyUnknown);
  const reaches = (file: string): boolean =>
    matches(steps, path.join(folder, file).split(path.sep), { isWild, takesContents });
  return [ROUTER, TASKS, ...(isWild ? filesBelow(folder) : [])].filter(reaches);
}

/** Whether it runs `checkrein prd validate` or `compact`, directly or as a script. */
export function marksAsValidated({ program, args }: RunEffect): boolean {
  if (!args.includes("prd") || args.includes("--help") || args.includes("-h")) return false;
  const entries = ["node", "nodejs", "bun", "deno", "tsx"].includes(program) ? args : [program];
  const isOurs = entries.some((entry) => /(^|[\\/])(checkrein(\.cmd)?|bin\.cjs|checkrein\/dist\/[\w.]+)$/.test(entry));
  const words = args.filter((arg, index) => !arg.startsWith("-") && args[index - 1] !== "-C");
  const verb = words[words.indexOf("prd") + 1] ?? "";
  return isOurs && words.includes("prd") && (verb === "validate" || verb === "compact" || verb.includes(UNKNOWN));
}

function relativeTo(folder: string, file: string): string | undefined {
  const isInside = inProject(folder.toLowerCase(), file.toLowerCase()) !== undefined;
  return isInside ? file.split(path.sep).slice(folder.split(path.sep).length).join("/") : undefined;
}

function filesBelow(folder: string): string[] {
  const tasks = path.join(folder, TASKS);
  if (!statIfPresent(tasks)?.isDirectory()) return [];
  const names = fs.readdirSync(tasks, { recursive: true, encoding: "utf8" });
  return names.map((name) => `${TASKS}/${name.replaceAll(path.sep, "/")}`);
}

/** A glob library would cost every call its loading. This errs towards a match, by reading `?` and `[…]` as `*`. */
function matches(steps: string[], names: string[], how: { isWild: boolean; takesContents: boolean }): boolean {
  let used = [0];
  for (const step of steps) {
    const [first] = used;
    if (first === undefined) return false;
    used =
      how.isWild && step === "**"
        ? Array.from({ length: names.length - first + 1 }, (_, more) => first + more)
        : used.filter((at) => isStep(step, names[at], how.isWild)).map((at) => at + 1);
  }
  return how.takesContents ? used.length > 0 : used.includes(names.length);
}

function isStep(step: string, name: string | undefined, isWild: boolean): boolean {
  if (name === undefined) return false;
  if (step.toLowerCase() === name.toLowerCase()) return true;
  // As in the shell, a wildcard does not match a leading dot.
  if (!isWild || (name.startsWith(".") && !step.startsWith("."))) return false;
  return isNamed(name, step.replace(/(?:[*?]|\[[^\]]+\])+/g, "*"));
}
