import fs from "node:fs";
import path from "node:path";
import { detectHarness } from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";
import { findHome } from "@checkrein/workspace";
import { ADAPTERS } from "../adapters.js";
import type { Receipt } from "./receipt.js";

/** The hosts to wire when the user names none, from the best evidence there is. No host is started or read. */
export function detectHosts(root: string, receipt: Receipt): { adapters: readonly Adapter[]; why: string } {
  const has = (...steps: string[]): boolean => fs.existsSync(path.join(...steps));
  const evidence: [why: string, fits: (adapter: Adapter) => boolean][] = [
    ["wired before", ({ id }) => id in receipt.hosts],
    [
      "found in this project",
      ({ id, folder, instructionsFile }) =>
        has(root, folder) || has(root, instructionsFile) || id === detectHarness().id,
    ],
    ["found in your home folder", ({ folder }) => has(findHome(process.env), folder)],
  ];
  for (const [why, fits] of evidence) {
    const adapters = ADAPTERS.filter(fits);
    if (adapters.length > 0) return { adapters, why };
  }
  return { adapters: ADAPTERS, why: "none was found, so all are wired" };
}
