import { CONFIG_FILE, type GuardContext } from "@checkrein/contracts";
import path from "node:path";
import type { PolicyOptions } from "./types.js";

export function isRepairAction(ctx: GuardContext, options: PolicyOptions = {}): boolean {
  const file = path.resolve(ctx.cwd ?? ".", ctx.filePath ?? ".");
  return file === path.resolve(options.projectRoot ?? ".", CONFIG_FILE);
}
