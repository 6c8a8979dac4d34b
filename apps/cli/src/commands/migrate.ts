import fs from "node:fs";
import path from "node:path";
import { CONFIG_FILE, HARNESS_FILE } from "@checkrein/contracts";
import { detectChecks } from "@checkrein/done-gate";
import {
  applyMigration,
  finalizeMigration,
  findOldLayouts,
  planMigration,
  type MigrationOptions,
  type MigrationReport,
  type WiringEdit,
} from "@checkrein/migrate";
import { requireRepository } from "@checkrein/workspace";
import { recordsOf } from "../project.js";
import { describeMigration, type Stage } from "../reports/migration.js";
import { detectHosts } from "../setup/detect-hosts.js";
import { hostsNamed } from "../setup/hosts.js";
import { rememberThisInstall } from "../setup/launcher.js";
import { hostFolders } from "../setup/old-layouts.js";
import { configText, planInit } from "../setup/plan-init.js";
import { readReceipt } from "../setup/receipt.js";
import { printJson } from "../terminal.js";

interface Flags {
  json?: boolean;
}

export function plan(names: string[], flags: Flags): number {
  const { options, notes } = prepare(names);
  const report = planMigration(options);
  print("plan", report, notes, flags);
  return report.faults.length > 0 ? 2 : 0;
}

export async function apply(names: string[], flags: Flags): Promise<number> {
  const { options, notes } = prepare(names);
  const report = await applyMigration(options);
  if (report.layouts.length > 0) rememberThisInstall();
  print("apply", report, notes, flags);
  return Number(report.moves.some(({ status }) => status === "conflict"));
}

export function finalize(flags: Flags): number {
  const report = finalizeMigration(prepare([]).options);
  print("finalize", report, [], flags);
  return Number(report.moves.some(({ status }) => status !== "done"));
}

/** A host whose old wiring is switched off always gets ours. */
function prepare(names: readonly string[]): { options: MigrationOptions; notes: string[] } {
  const { root } = requireRepository(".");
  const { env } = process;
  const receipt = readReceipt(root);
  const wired = findOldLayouts({ cwd: root, hosts: hostFolders([], env) }).hosts;
  const hosts = hostsNamed([...(names.length > 0 ? names : detectHosts(root, receipt, env).ids), ...wired], root, env);
  const notes = hosts.flatMap(({ id, name, isInHome, activation }) => {
    if (isInHome) return `${name} has its hooks in your home. Wire it with \`checkrein init ${id} --home\`.`;
    return activation ? `${name}: ${activation}` : [];
  });
  const hasNoChecks = [CONFIG_FILE, HARNESS_FILE].every((file) => !fs.existsSync(path.join(root, file)));
  const detected = hasNoChecks ? detectChecks(root) : [];
  notes.unshift(
    ...detected.map(
      ({ name, run }) => `The check "${name}" (${run}) is new, and runs at each stop. It is in ${CONFIG_FILE}.`,
    ),
  );
  const wiring = (ownConfig: string): WiringEdit[] => {
    const { edits, warnings } = planInit(root, hosts, receipt, {
      editsHome: false,
      placesSkills: false,
      ownConfig,
      resident: "as-wired",
      env,
    });
    notes.unshift(...warnings);
    return edits.flatMap(({ content, ...edit }) => (content === undefined ? [] : { ...edit, content }));
  };
  const options = {
    cwd: root,
    env,
    hosts: hostFolders(hosts, env),
    projectRecords: recordsOf(root),
    newConfig: configText(root, detected),
    wiring,
  };
  return { options, notes };
}

function print(stage: Stage, report: MigrationReport, notes: string[], { json }: Flags): void {
  const remarks = report.layouts.length > 0 ? [...report.remarks, ...notes] : [];
  if (json) printJson({ ...report, remarks });
  else console.log(describeMigration(stage, { ...report, remarks }));
}
