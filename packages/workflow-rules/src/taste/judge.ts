import type { Prompt } from "@checkrein/contracts";
import { judgeDeletes } from "./any-delete.js";
import type { TasteCall } from "./call.js";
import { fileChangeOf } from "./file-change.js";
import { judgeFileSize } from "./file-size.js";
import { judgeInterfaces } from "./interfaces.js";
import { typedPartOf } from "./line.js";
import { judgePlacement } from "./placement.js";
import { judgeInstalls } from "./project-install.js";
import { judgeGit } from "./routine-git.js";
import { judgeShellWrites } from "./shell-write.js";

export type { TasteCall };

/** What the taste guards that are on have to say about one action, each at its configured level. */
export function judgeTaste(call: TasteCall): Prompt[] {
  if (call.action.tool === "Bash") {
    const line = { ...call, effects: typedPartOf(call.effects) };
    return [...judgeShellWrites(line), ...judgeDeletes(line), ...judgeInstalls(line), ...judgeGit(line)];
  }
  const change = fileChangeOf(call);
  if (!change) return [];
  return [...judgeFileSize(change, call), ...judgeInterfaces(change, call), ...judgePlacement(change, call)];
}
