import fs from "node:fs";
import path from "node:path";
import { addWiring } from "@checkrein/adapters-core/wiring";
import { CONFIG_FILE, LAUNCHER_FILE, wiringNeedsOf, type Environment } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { HARNESS_CHECK, detectChecks, withHarness, type DetectedCheck } from "@checkrein/done-gate";
import { loadConfig } from "@checkrein/runtime";
import { readTextFile } from "@checkrein/workspace";
import { editTo, indentOf, readEditable, type Edit } from "./edits.js";
import { allowsHomeHooks } from "./git-settings.js";
import { hostFittedTo, type Host } from "./hosts.js";
import { INSTALL_FOLDERS, LAUNCHER, launcherEdit } from "./launcher.js";
import { isResident, planServer, planServerRemoval } from "./plan-resident.js";
import { planSkills } from "./plan-skills.js";
import { planWiring } from "./plan-wiring.js";
import { withWorkSettings, type WorkPlan } from "./plan-work.js";
import { configHash, receiptEdit, type Receipt } from "./receipt.js";

export interface InitPlan {
  checks: { name: string; run: string }[];
  /** In the order to make them: the wiring comes last, so that it never points at a missing file. */
  edits: Edit[];
  /** A host's hooks are in the home, and this clone does not let them run yet. */
  allowsHomeHooks: boolean;
  /** For files in the home, which are edited only on request. */
  snippets: { host: string; file: string; text: string }[];
  /** What keeps the result from working until the user acts. */
  warnings: string[];
  /** The hosts whose tool events go to the resident hook. */
  residents: Host[];
}

interface InitChoices {
  editsHome: boolean;
  placesSkills: boolean;
  work?: WorkPlan;
  /** The text of a config that the caller writes itself. */
  ownConfig?: string;
  env: Environment;
  /** Without it, hosts get the command hook and any server is left alone, for a run that may start none. */
  resident?: boolean | "as-wired";
}

/** Writes nothing. Throws if any file that it would touch cannot be understood. */
export function planInit(
  root: string,
  hosts: readonly Host[],
  before: Receipt,
  { editsHome, placesSkills, work, ownConfig, env, resident }: InitChoices,
): InitPlan {
  const receipt = structuredClone(before);
  const warnings: string[] = [];

  const config = ownConfig === undefined ? planConfig(root, receipt, work) : { text: ownConfig, edits: [] };
  const settings = parseConfig(config.text);
  const checks = withHarness(settings.checks, work?.hasHarness ?? false);
  warnings.push(...(work?.warnings ?? []));
  if (checks.length === 0) {
    warnings.push(
      `There is no check, so no stop is judged yet. Add one to ${CONFIG_FILE}: "checks": { "test": "<command>" }`,
    );
  }

  const snippets: InitPlan["snippets"] = [];
  // By file, since hosts without hooks share one.
  const wiringEdits = new Map<string, Edit>();
  const residents = hosts.filter((host) =>
    resident === "as-wired" ? isResident(root, host) : resident && host.resident,
  );
  const serverEdits: Edit[] = [];
  const serverRemovals: Edit[] = [];
  for (const host of hosts) {
    if (host.isInHome && !editsHome) {
      receipt.hosts[host.id] ??= { displaced: {} };
      snippets.push(...snippetsFor(host));
      continue;
    }
    const needs = { ...wiringNeedsOf(settings), resident: residents.includes(host) };
    const plan = planWiring(root, hostFittedTo(needs, host, env), receipt.hosts[host.id]);
    if (resident !== undefined) {
      const server = (needs.resident ? planServer : planServerRemoval)(root, host, plan.receipt.displaced);
      (needs.resident ? serverEdits : serverRemovals).push(...server.edits);
      plan.receipt.displaced = server.displaced;
      plan.problems.push(...(server.problems ?? []));
    }
    receipt.hosts[host.id] = plan.receipt;
    warnings.push(...plan.problems.map(({ what, fix }) => `${what} ${fix}`));
    for (const edit of plan.edits) wiringEdits.set(edit.file, edit);
  }

  const skillEdits: Edit[] = [];
  for (const host of placesSkills ? hosts : []) {
    const entry = receipt.hosts[host.id];
    const plan = planSkills(root, host, entry?.skills);
    if (!plan || !entry) {
      warnings.push(`${host.name} gets no skills: --skills knows the layouts of Claude Code and Codex only.`);
      continue;
    }
    entry.skills = plan.placed;
    skillEdits.push(...plan.edits);
    warnings.push(
      ...plan.kept.map(
        (file) => `${file} is kept, as it has your changes. For checkrein's version, delete it and run this again.`,
      ),
    );
  }

  const edits = [
    ...(work?.edits ?? []),
    ...config.edits,
    ...launcherEdit(root, LAUNCHER_FILE, LAUNCHER, "the launcher, which finds and starts checkrein"),
    // Before the receipt: after a kill between the two, the next run still knows each file for ours.
    ...skillEdits,
    ...receiptEdit(root, receipt),
    ...serverEdits,
    ...wiringEdits.values(),
    ...serverRemovals,
  ];
  return {
    checks: checks.map(({ name, run }) => ({ name, run })),
    edits,
    allowsHomeHooks: hosts.some(({ isInHome }) => isInHome) && !allowsHomeHooks(root, env),
    snippets,
    warnings,
    residents,
  };
}

/** Notes in the receipt a config that is wholly ours. */
function planConfig(root: string, receipt: Receipt, work: WorkPlan | undefined): { text: string; edits: Edit[] } {
  const existing = work ? readEditable(root, CONFIG_FILE) : readTextFile(path.join(root, CONFIG_FILE));
  const fresh = (): string => configText(root, work ? [HARNESS_CHECK] : detectChecks(root));
  // A first run that was cut short has written the config, and no receipt.
  const isUnreceipted = (text: string): boolean =>
    Object.keys(receipt.hosts).length === 0 &&
    text.includes('"version": 1,') &&
    text === (work ? withWorkSettings(fresh()) : fresh());
  const isOurs = existing === undefined || receipt.config === configHash(existing) || isUnreceipted(existing);
  const hasChecks = loadConfig(root).checks.length > 0;
  const isNew = existing === undefined || (isOurs && !hasChecks);
  const base = isNew ? fresh() : existing;
  const text = work ? withWorkSettings(base) : base;
  if (isOurs) receipt.config = configHash(text);
  return { text, edits: editTo(root, CONFIG_FILE, text, isNew ? text.trimEnd() : "settings for unattended work") };
}

export function configText(root: string, checks: readonly DetectedCheck[]): string {
  const schemas = INSTALL_FOLDERS.map((folder) => `./node_modules/${folder}/schema.json`);
  const config = {
    $schema: schemas.find((file) => fs.existsSync(path.join(root, file))),
    version: 1,
    checks: Object.fromEntries(checks.map(({ name, ...check }) => [name, check.changed ? check : check.run])),
  };
  return `${JSON.stringify(config, null, indentOf(root))}\n`;
}

/** What to paste into each file that lacks it. The file is only searched, so one that cannot be parsed stops nothing. */
function snippetsFor({ id, files }: Host): InitPlan["snippets"] {
  return files.flatMap((file) => {
    const { text } = addWiring(undefined, file);
    const present = readTextFile(file.path) ?? "";
    const isThere = text.split("\n").every((line) => !line.includes(LAUNCHER_FILE) || present.includes(line.trim()));
    return isThere ? [] : { host: id, file: file.path, text };
  });
}
