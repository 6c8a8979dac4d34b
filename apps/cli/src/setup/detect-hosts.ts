import fs from "node:fs";
import path from "node:path";
import { detectHarness } from "@checkrein/adapters-core";
import type { Adapter, Environment } from "@checkrein/contracts";
import { userFolderOf } from "@checkrein/workspace";
import { ADAPTERS } from "../adapters.js";
import { HOST_IDS } from "../host-ids.js";
import type { Receipt } from "./receipt.js";

const DEFAULT_HOSTS = ["claude-code", "codex"];

/** The hosts to wire when the user names none, from the best evidence there is. No host is started or read. */
export function detectHosts(root: string, receipt: Receipt, env: Environment): { ids: string[]; why: string } {
  const has = (file: string): boolean => fs.existsSync(path.resolve(root, file));
  const idsOf = (fits: (adapter: Adapter) => boolean): string[] => ADAPTERS.filter(fits).map(({ id }) => id);
  // Many hosts read the same instructions file. It speaks for the first of them, and only if none has a folder here.
  const isInProject = (adapter: Adapter): boolean => {
    const readers = ADAPTERS.filter(({ instructionsFile }) => instructionsFile === adapter.instructionsFile);
    const isLikeliest = readers[0] === adapter && !readers.some(({ folder }) => has(folder));
    return has(adapter.folder) || (isLikeliest && has(adapter.instructionsFile));
  };

  const evidence: [why: string, ids: string[]][] = [
    ["wired before", Object.keys(receipt.hosts)],
    ["found in this project", [...idsOf(isInProject), detectHarness(env).id]],
    ["found in your home folder", idsOf((adapter) => has(userFolderOf(adapter, env)))],
  ];
  for (const [why, found] of evidence) {
    const ids = HOST_IDS.filter((id) => found.includes(id));
    if (ids.length > 0) return { ids, why };
  }
  return { ids: DEFAULT_HOSTS, why: "none was found; name yours, as in `checkrein init gemini`" };
}
