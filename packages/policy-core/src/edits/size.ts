import { count, type Prompt } from "@checkrein/contracts";
import type { PolicyContext } from "../types.js";
import { SIZE_DEFAULTS } from "./size-defaults.js";

export const SIZE_RULE = "workflow/file-size";

export interface FileSize {
  ok: boolean;
  lines: number;
  max: number;
  /** Null if it is within the limit. */
  message: string | null;
}

/** A final newline adds no line. */
export function countLines(text: string): number {
  return breaksIn(text) + (text === "" || text.endsWith("\n") ? 0 : 1);
}

/** Compares a number of lines with a limit. */
export function evaluateFileSize(lines: number, max: number = SIZE_DEFAULTS.maxLines): FileSize {
  const ok = lines <= max;
  return { ok, lines, max, message: ok ? null : `${count(lines, "line")}, and the limit is ${max}` };
}

/** How long an action leaves a file. Either text is undefined if it is not known. */
export function sizeAfter(
  action: PolicyContext,
  { before, after }: { before: string | undefined; after: string | undefined },
): { lines: number; isShrinking: boolean } {
  const { tool, content = "", oldString, isReplaceAll, existingLines = 0 } = action;
  const oldLines = before === undefined ? existingLines : countLines(before);
  let lines = Math.max(oldLines, countLines(content));
  if (after !== undefined) lines = countLines(after);
  else if (before === undefined && oldLines > 0 && oldString && !isReplaceAll) {
    lines = oldLines + breaksIn(content) - breaksIn(oldString);
  }
  return { lines, isShrinking: tool === "Edit" && lines < oldLines };
}

export function sizePrompt(file: string, { message, max }: FileSize): Prompt | undefined {
  if (message === null) return undefined;
  return {
    kind: "block",
    title: "File too long",
    reason: `${file} would have ${message}.`,
    actions: [
      `Split it by idea into files of at most ${count(max, "line")}. Write the new files first.`,
      "An Edit that makes a long file shorter always passes.",
    ],
    ruleId: SIZE_RULE,
  };
}

function breaksIn(text: string): number {
  return text.split("\n").length - 1;
}
