import fs from "node:fs";
import path from "node:path";
import { CONFIG_FILE, PRD_FOLDER, badUsage, count } from "@checkrein/contracts";
import { compactPrdTask, findPrdFolders, readPrdStatus, validatePrdTask } from "@checkrein/workflow-rules";
import type { PrdTaskStatus, PrdValidation } from "@checkrein/workflow-rules";
import { statIfPresent } from "@checkrein/workspace";
import { ADAPTERS, adapterFor } from "../adapters.js";
import { configFor } from "../judging-config.js";
import { projectRoot, shortPath } from "../project.js";
import { oneLine, printJson } from "../terminal.js";

interface Options {
  root?: string;
  id?: string;
  json?: boolean;
}

export async function status(options: Options): Promise<number> {
  const folder = await findFolder(options, { needsSwitch: false });
  if (folder === undefined) return 1;
  const { router, taskFiles, reports, tasks, problems } = readPrdStatus(folder);
  // Scripts written for other tools read this shape, so it has no `version`.
  if (options.json) console.log(JSON.stringify({ router, taskFiles, reports }, null, 2));
  else print(tasks.length > 0 ? tasks.flatMap(describeTask) : ["The router has no task."]);
  for (const problem of problems) console.error(oneLine(problem));
  return problems.length > 0 ? 2 : 0;
}

export async function validate(task: string, agent: string | undefined, options: Options): Promise<number> {
  const folder = await findFolder(options, { needsSwitch: true });
  if (folder === undefined) return 1;
  const result = validatePrdTask(folder, task, agent);
  const success = result.isTaskValidated
    ? `${task} is validated. \`checkrein prd compact\` can now drop its sub-tasks.`
    : `${task}/${agent ?? ""} is validated. Other agents' sub-tasks are not yet.`;
  return report(result, success, options);
}

export async function compact(task: string, options: Options): Promise<number> {
  const folder = await findFolder(options, { needsSwitch: true });
  if (folder === undefined) return 1;
  const result = compactPrdTask(folder, task);
  if (!result.isTaskValidated) console.error("Only a fully validated task is compacted. Run `checkrein prd validate`.");
  return report(result, `${task} is compacted.`, options);
}

/** Undefined, after saying why, in the two cases that exit with 1. */
async function findFolder(options: Options, { needsSwitch }: { needsSwitch: boolean }): Promise<string | undefined> {
  const root = rootOf(options);
  const hosts = options.id === undefined ? ADAPTERS : [adapterFor(options.id)];
  const { prd } = await configFor(root, undefined);
  if (needsSwitch && !prd?.enabled) {
    const fix = `Set "prd": { "enabled": true } in ${CONFIG_FILE}.`;
    decline("CHECKREIN_PRD_OFF", `PRD coordination is off. ${fix}`, options);
    return undefined;
  }

  const folders = findPrdFolders(
    root,
    prd,
    hosts.map(({ folder }) => folder),
  );
  const missing = `There is no router. The lead writes one at ${path.join(root, prd?.folder ?? PRD_FOLDER, "prd.json")}.`;
  if (options.id === undefined && folders.length !== 1) {
    const several = `There are routers in ${folders.map((folder) => shortPath(folder, root)).join(" and ")}.`;
    const message = folders.length === 0 ? missing : `${several} Choose one with --id <host>.`;
    throw badUsage(message);
  }
  if (folders.length === 0) decline("CHECKREIN_NO_ROUTER", missing, options);
  return folders[0];
}

function rootOf({ root }: Options): string {
  if (root === undefined) return projectRoot();
  if (statIfPresent(root)?.isDirectory()) return fs.realpathSync.native(root);
  throw badUsage(`--root needs a folder, and ${path.resolve(root)} is not one.`);
}

function decline(code: string, message: string, { json }: Options): void {
  console.error(`checkrein: ${message}`);
  if (json) printJson({ error: { code, message } });
}

function report(result: PrdValidation, success: string, { json }: Options): number {
  if (json) printJson(result);
  else print(result.gaps.length > 0 ? result.gaps : [success]);
  return Number(result.gaps.length > 0);
}

function describeTask({ name, status: routed = "no status", agents, violations }: PrdTaskStatus): string[] {
  const sum = (key: "done" | "total"): number => agents.reduce((all, agent) => all + agent[key], 0);
  const isCompacted = agents.length > 0 && agents.every((agent) => agent.isCompacted);
  const progress = isCompacted ? "compacted" : `${sum("done")}/${sum("total")} sub-tasks done`;
  return [
    `${name}: ${routed}, ${count(agents.length, "agent")}, ${progress}, ${count(violations.length, "violation")}`,
    ...agents.map((agent) => `  ${agent.name}: ${agent.isCompacted ? "compacted" : `${agent.done}/${agent.total}`}`),
    ...violations.map((violation) => `  violation: ${violation}`),
  ];
}

function print(lines: readonly string[]): void {
  console.log(lines.map(oneLine).join("\n"));
}
