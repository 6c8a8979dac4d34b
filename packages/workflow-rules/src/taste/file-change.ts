// One file before and after a tool call. Nothing is read or parsed until a rule asks for it.
import path from "node:path";
import { once, type GuardContext } from "@checkrein/contracts";
import { textAfter, textOnDisk } from "@checkrein/policy-core/edits";
import { inProject, isInIgnoredFolder } from "../code-files.js";
import { settingsOf } from "../settings.js";
import type { TasteCall } from "./call.js";
import { CodeText } from "./outline/code-text.js";

export interface FileChange {
  /** As `inProject` gives it. */
  file: string;
  /** Where it was before, which is `file` unless it is being moved. */
  formerFile: string;
  /** `before` is undefined for a new file, and `after` if the edit does not fit. */
  texts: () => { before: string | undefined; after: string | undefined };
  /** For an edit that does not fit, these are its old and its new text, and `isWhole` is false. */
  code: () => { before: CodeText; after: CodeText; isWhole: boolean };
}

/** Undefined for anything but the call's last write to a file of the project. */
export function fileChangeOf({ action, effects, root, config, siblings, isStaged }: TasteCall): FileChange | undefined {
  const { tool, isDelete, movedFrom, existingContent, cwd = root } = action;
  const target = tool === "Write" || tool === "Edit" ? effects.overwrites[0]?.path : undefined;
  const file = target === undefined || isDelete ? undefined : inProject(root, target);
  if (target === undefined || file === undefined || isInIgnoredFolder(file, settingsOf(config))) return undefined;

  const pathOf = (one: GuardContext): string => path.resolve(root, one.cwd ?? ".", one.filePath ?? ".");
  const isSameFile = (other: GuardContext): boolean => pathOf(other) === pathOf(action);
  if (siblings?.later.some((other) => isSameFile(other) && !other.isDelete)) return undefined;
  const source = movedFrom === undefined ? target : path.resolve(root, cwd, movedFrom);
  const formerFile = inProject(root, source) ?? file;

  const texts = once(() => {
    const before = isStaged ? existingContent : (existingContent ?? textOnDisk(source));
    const earlier = movedFrom === undefined ? (siblings?.earlier.filter(isSameFile) ?? []) : [];
    let after: string | undefined = before ?? "";
    for (const edit of [...earlier, action]) {
      if (after !== undefined || edit.tool === "Write") after = textAfter(edit, after);
    }
    return { before, after };
  });
  const code = once(() => {
    const { before = "", after } = texts();
    const isWhole = after !== undefined;
    return {
      before: new CodeText(formerFile, isWhole ? before : (action.oldString ?? "")),
      after: new CodeText(file, after ?? action.content ?? ""),
      isWhole,
    };
  });
  return { file, formerFile, texts, code };
}
