// What every graph verb starts with.
import path from "node:path";
import { CONFIG_FILE, CheckreinError, badUsage, count, describeError, type Config } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { formatDiagnostic, type Plan } from "@checkrein/graph-compiler";
import { toArguments } from "@checkrein/graph-compiler/engine";
import { loadCampaign } from "@checkrein/graph-runner/load";
import { readTextFile } from "@checkrein/workspace";
import { ADAPTERS } from "../adapters.js";
import { DRIVEN_PROGRAMS } from "../host-ids.js";
import { shortPath } from "../project.js";
import { oneLine, printJson } from "../terminal.js";
import { agentFinder } from "./agents.js";

export type Campaign = ReturnType<typeof loadCampaign>;

export interface ArgumentFlags {
  arg?: string[];
  args?: string;
}

/** As the records have it: relative to the root, with `/`. */
export function fileFromRoot(file: string, root: string): string {
  return shortPath(path.resolve(file), root).replaceAll(path.sep, "/");
}

/** A verb that runs nothing reads the config as it is on disk, which is quicker than finding out which one is in force. */
export function openCampaign(
  root: string,
  file: string | undefined,
  config: Config = parseConfig(readTextFile(path.join(root, CONFIG_FILE))),
): Campaign {
  const driven = ADAPTERS.filter(({ id }) => id in DRIVEN_PROGRAMS);
  const hosts = Object.fromEntries(driven.flatMap(({ id, aliases }) => [id, ...aliases].map((name) => [name, id])));
  return loadCampaign(root, {
    config,
    file: file === undefined ? undefined : fileFromRoot(file, root),
    agent: agentFinder(root),
    hosts,
  });
}

/** Prints the errors of a campaign that has no plan. */
export function planOrComplain({ plan, file, diagnostics }: Campaign, json = false): Plan | undefined {
  if (plan) return plan;
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (json) printJson({ ok: false, file, errors });
  console.error(
    [...errors.map((error) => oneLine(formatDiagnostic(error, file))), `${count(errors.length, "error")}.`].join("\n"),
  );
  return undefined;
}

export function argumentsIn({ arg = [], args }: ArgumentFlags): Record<string, unknown> {
  const pairs = arg.map((pair) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined) throw badUsage(`--arg must be name=value, but is "${pair}".`);
    return [name, value] as const;
  });
  return { ...toArguments(parsed(args)), ...Object.fromEntries(pairs) };
}

/** Broken JSON would otherwise pass for bare text, and become the target. */
function parsed(args = ""): unknown {
  if (!args.trim().startsWith("{")) return args;
  try {
    return JSON.parse(args);
  } catch (error) {
    throw new CheckreinError(
      "CHECKREIN_BAD_USAGE",
      `--args is not valid JSON: ${describeError(error)}. For a target that starts with "{", use --arg target=….`,
      { cause: error },
    );
  }
}
