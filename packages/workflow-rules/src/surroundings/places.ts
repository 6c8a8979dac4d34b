import path from "node:path";
import type { HookContext } from "@checkrein/contracts";

/** A config's path, which starts from the project's root unless it is absolute or starts with `~/`. */
export function placeOf(file: string, { root, home }: Pick<HookContext, "root" | "home">): string {
  return /^~[\\/]/.test(file) ? path.join(home, file.slice(2)) : path.resolve(root, file);
}

/** A file's text as it should reach the model. */
export function tidied(text = ""): string {
  return text.replace(/\r\n?/g, "\n").trim();
}
