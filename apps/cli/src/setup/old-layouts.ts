// What `migrate` needs to know of the hosts, and what `init` says of a project that should migrate.
import { isExpectedError, type Environment } from "@checkrein/contracts";
import type { HostFolders } from "@checkrein/migrate";
import { userFolderOf } from "@checkrein/workspace";
import { ADAPTERS } from "../adapters.js";

/** The home is read only for the hosts in use. */
export function hostFolders(inUse: readonly { id: string }[], env: Environment): HostFolders[] {
  return ADAPTERS.map((adapter) => ({
    id: adapter.id,
    folder: adapter.folder,
    userFolder: inUse.some(({ id }) => id === adapter.id) ? userFolderOf(adapter, env) : undefined,
  }));
}

export async function migrationHints(root: string, env: Environment): Promise<string[]> {
  const { findOldLayouts } = await import("@checkrein/migrate");
  const next = "`checkrein migrate plan` shows what would move.";
  try {
    const { layouts } = findOldLayouts({ cwd: root, hosts: hostFolders([], env), env });
    return layouts.length > 0
      ? [`This project has an older layout (${layouts.join(", ")}), which init does not import. ${next}`]
      : [];
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return [`This project may have an older layout, but ${error.message}`];
  }
}
