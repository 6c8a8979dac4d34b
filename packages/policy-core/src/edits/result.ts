import fs from "node:fs";
import type { GuardContext } from "@checkrein/contracts";
import { applyHunks } from "./hunks.js";

/** Undefined where there is no such file. */
export function textOnDisk(file: string): string | undefined {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, "utf8") : undefined;
}

/** A file's text after a Write or an Edit, with `\n` for each line end. Undefined if that cannot be worked out. */
export function textAfter(action: GuardContext, before: string | undefined): string | undefined {
  const { tool, content = "", oldString, hunks, isReplaceAll, isDelete } = action;
  if (isDelete) return "";
  if (tool === "Write") return withPlainEnds(content);
  const text = withPlainEnds(before ?? "");
  if (hunks !== undefined) return applyHunks(text, withPlainEnds(hunks));
  // An Edit with nothing to replace can only fill an empty file.
  if (!oldString) return text === "" ? withPlainEnds(content) : undefined;

  const [old, replacement] = [withPlainEnds(oldString), withPlainEnds(content)];
  if (!text.includes(old)) return undefined;
  return isReplaceAll ? text.replaceAll(old, () => replacement) : text.replace(old, () => replacement);
}

function withPlainEnds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
