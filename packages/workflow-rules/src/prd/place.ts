import type { HookContext } from "@checkrein/contracts";
import { findPrdFolders } from "./layout.js";

export function hostFoldersOf({ adapter }: HookContext): string[] {
  return adapter ? [adapter.folder] : [];
}

/** Undefined while there is no router, and then a hook does nothing. */
export function folderInForce(context: HookContext): string | undefined {
  return findPrdFolders(context.root, context.config.prd, hostFoldersOf(context))[0];
}

/** A `checkrein prd` command that finds the same router as this hook, even where the project has several. */
export function commandFor({ adapter }: HookContext, words: string): string {
  return `\`checkrein prd ${words}${adapter ? ` --id ${adapter.id}` : ""}\``;
}
