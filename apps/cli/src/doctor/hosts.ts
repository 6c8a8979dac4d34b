// Whether each host is wired, and the evidence that it really runs the hooks.
import fs from "node:fs";
import path from "node:path";
import { CONFIG_FILE, isExpectedError } from "@checkrein/contracts";
import { lastFiring, type Firing } from "@checkrein/runtime";
import { ADAPTERS, adapterFor } from "../adapters.js";
import { wiredEventsOf } from "../plugin/records.js";
import { recordsOf } from "../project.js";
import { readReceipt } from "../setup/receipt.js";
import { wiringStatus } from "../setup/wiring-status.js";
import { wiringOf } from "../setup/wirings.js";
import { note, problem, type Diagnosis } from "./diagnosis.js";

export interface HostReport {
  id: string;
  name: string;
  wiring: "current" | "stale" | "missing" | "plugin";
  file: string;
  lastFired: Firing | null;
  /** Set if its tool events go to the resident hook. */
  isResident?: true;
}

/** Only the hosts that are wired, that `init` once wired, or in which the plugin has run here. */
export function diagnoseHosts(root: string): { hosts: HostReport[]; found: Diagnosis[] } {
  const hosts: HostReport[] = [];
  const found: Diagnosis[] = [];
  const unlessInvalid = <Result>(read: () => Result): Result | undefined => {
    try {
      return read();
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      found.push(problem(error.message, "Correct that file, or restore it from git."));
      return undefined;
    }
  };
  const wiredBefore = unlessInvalid(() => readReceipt(root).hosts) ?? {};
  const hasConfig = fs.existsSync(path.join(root, CONFIG_FILE));
  for (const adapter of ADAPTERS) {
    const { id, name } = adapter;
    const status = unlessInvalid(() => wiringStatus(root, adapter, process.env));
    if (!status) continue;
    const { state, file, initCommand, problems, shortfall, isResident } = status;
    const isUnwired = state === "missing" && !(id in wiredBefore) && problems.length === 0;
    if (isUnwired && !(hasConfig && wiredEventsOf(recordsOf(root), id))) continue;
    const lastFired = lastFiring(recordsOf(root), id) ?? null;
    if (isUnwired) {
      hosts.push({ id, name, wiring: "plugin", file, lastFired });
      continue;
    }
    hosts.push({ id, name, wiring: state, file, lastFired, isResident });

    if (state !== "current") {
      const what =
        state === "missing"
          ? `${file} has no checkrein hooks`
          : `the hooks in ${file} are not the ones that this version needs for this config${shortfall ? `: ${shortfall}` : ""}`;
      found.push(problem(`${name}: ${what}.`, `Run \`${initCommand}\`.`));
    }
    found.push(...problems.map(({ what, fix }) => problem(`${name}: ${what}`, fix)));
    if (!lastFired && state === "current" && problems.length === 0) {
      found.push(
        note(
          `${name} has not yet fired a hook in this project.`,
          "Start a new session here, send a prompt, and run this again.",
        ),
      );
    }
  }
  found.push(...strandedHosts(hosts));
  if (hosts.length + found.length === 0)
    found.push(problem("No agent host is wired in this project.", "Run `checkrein init`."));
  return { hosts, found };
}

/** The hosts that a resident wiring no longer governs, and that have none of their own. */
function strandedHosts(hosts: readonly HostReport[]): Diagnosis[] {
  return hosts
    .filter(({ isResident }) => isResident)
    .flatMap(({ id, file }) =>
      (wiringOf(adapterFor(id)).resident?.strands ?? [])
        .filter((other) => !hosts.some((host) => host.id === other))
        .map((other) =>
          note(
            `${adapterFor(other).name} is not governed by the resident hooks in ${file}.`,
            `If anyone uses it here, run \`checkrein init ${other}\`.`,
          ),
        ),
    );
}
