// One call, as the things that rules select: each file that it writes or reads, each program that it runs.
import fs from "node:fs";
import path from "node:path";
import type { GuardContext } from "@checkrein/contracts";
import type { RefMeta } from "@checkrein/contracts/workflow";
import type { Effects, FileEffect } from "@checkrein/policy-core";
import { hasErrorCode, statIfPresent, tolerateFileErrors } from "@checkrein/workspace";
import { isNamed } from "../names.js";
import { namesIn } from "../references/skills.js";

/** A caller of `gate` may know these better than the file tells. */
export type Action = GuardContext & { framework?: string; refs?: RefMeta[] };

export interface Target {
  tool: string;
  action: Action;
  /** Absolute, with links resolved. */
  file?: string;
  /** A program with its arguments. */
  command?: string;
  /** The text that is written, where that is known. */
  content?: string;
  /** Git puts back or renames what it has, so there is no new text. */
  isFromGit?: boolean;
  /** The shell line would succeed even if this command failed. */
  isMasked?: boolean;
}

/** The programs whose output counts as reading a file. */
const READERS = ["cat", "head", "tail", "sed", "rg", "less", "more", "bat", "nl"];

const RESTORERS = ["checkout", "restore", "reset", "stash", "mv"];

export function targetsOf(action: Action, effectsOf: () => Effects): Target[] {
  const { tool, filePath, cwd = ".", content } = action;
  if (tool !== "Bash") {
    if (action.isDelete) return [];
    return [
      { tool, action, content, file: filePath === undefined ? undefined : realPath(path.resolve(cwd, filePath)) },
    ];
  }
  const effects = effectsOf();
  const runs = effects.runs.map(({ program, args, text }) => ({
    tool,
    action,
    command: [program, ...args].join(" "),
    isMasked: hidesExit(action.command ?? "", text),
  }));
  const isFromGit = ({ text }: FileEffect): boolean =>
    effects.runs.some(
      ({ program, args, text: own }) =>
        own === text && program === "git" && args.some((word) => RESTORERS.includes(word)),
    );
  const isReader = ({ text }: FileEffect): boolean =>
    effects.runs.some((run) => run.text.includes(text) && READERS.includes(run.program));
  return [
    ...(runs.length > 0 ? runs : [{ tool, action, command: "" }]),
    // What the shell does to a file may be either.
    ...effects.overwrites.flatMap((effect) =>
      filesOf(effect).flatMap((file) =>
        ["Write", "Edit"].map((kind) => ({ tool: kind, action, file, isFromGit: isFromGit(effect) })),
      ),
    ),
    ...effects.prints
      .filter(isReader)
      .flatMap(filesOf)
      .filter((file) => !tolerateFileErrors(() => statIfPresent(file))?.isDirectory())
      .map((file) => ({ tool: "Read", action, file })),
  ];
}

/** Only `&&` passes a failure on. A command from a script is judged by the whole line. */
function hidesExit(line: string, command: string): boolean {
  const at = line.lastIndexOf(command);
  const after = (at < 0 ? line : line.slice(at + command.length)).trim().replace(/;$/, "");
  return ["|", ";", "&", "\n"].some((sign) =>
    ["&&", ">&", "&>"].reduce((rest, one) => rest.replaceAll(one, ""), after).includes(sign),
  );
}

export function isWrite(target: Target): target is Target & { file: string } {
  return (target.tool === "Write" || target.tool === "Edit") && target.file !== undefined;
}

/** A file that is not there yet has the real path of its folder. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    if (!hasErrorCode(error, "ENOENT", "ENOTDIR", "EACCES", "ELOOP", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"))
      throw error;
    const folder = path.dirname(file);
    return folder === file ? file : path.join(realPath(folder), path.basename(file));
  }
}

function filesOf({ path: file, isPattern, host }: FileEffect): string[] {
  if (host !== undefined || !path.isAbsolute(file)) return [];
  if (!isPattern) return [file];
  const { dir, base } = path.parse(file);
  return namesIn(dir).flatMap((name) => (isNamed(name, base) ? path.join(dir, name) : []));
}
