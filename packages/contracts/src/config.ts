// The format of checkrein.config.json.
import { parse } from "jsonc-parser";
import leven from "leven";
import { LONGEST_STOP_MS, configSchema, type ConfigFile } from "./config-schema.js";
import { parseDuration } from "./duration.js";
import { CONFIG_FILE } from "./layout.js";
import { faultAt, faultAtPath, parseJsonc } from "./schema.js";
import type { Check, Config } from "./settings.js";
import { nearest, quotePath } from "./text.js";
import { findFlaw } from "./workflow/satisfiable.js";

export { configJsonSchema } from "./config-json-schema.js";
export { regexOf } from "./config-values.js";

export interface ConfigOptions {
  /** The built-in rule ids. Given these, a misspelt one is an error. Ids in other packs may be a user's own. */
  ruleIds?: readonly string[];
  /** The ids of rules that are off by default. Their packs are not reserved, so only a near miss is an error. */
  optInRuleIds?: readonly string[];
  /** This very text has been read without an error before, so it is not checked again. */
  isKnownValid?: boolean;
}

/** Reads the config's text; undefined, for no file, gives the defaults. Throws with the line of each fault. */
export function parseConfig(text: string | undefined, options: ConfigOptions = {}): Config {
  const file = text === undefined ? {} : readConfigFile(text, options);
  const { session = {} } = file;
  return {
    strict: file.extends?.includes("strict") ?? false,
    checks: Object.entries(file.checks ?? {}).map(([checkId, entry]) => toCheck(checkId, entry)),
    rules: { ...file.rules },
    guards: file.guards ?? [],
    extensions: file.extensions ?? [],
    tests: { include: [], exclude: [], crossCheck: true, ...file.tests },
    ratchets: { exclude: [], expectError: false, styleRules: [], dafnyArgs: [], ...file.ratchets },
    contractFiles: file.contractFiles ?? [],
    waivers: file.waivers ?? "approved",
    session: {
      briefing: session.briefing ?? true,
      completionCheck: session.completionCheck ?? true,
      repeatWindowMs: session.repeatWindow ? parseDuration(session.repeatWindow) : 120_000,
      subagentWindowMs: session.subagentWindow ? parseDuration(session.subagentWindow) : 300_000,
    },
    stop: {
      maxBlocks: file.stop?.maxBlocks ?? 3,
      timeoutMs: file.stop?.timeout ? parseDuration(file.stop.timeout) : LONGEST_STOP_MS,
      insist: file.stop?.insist ?? false,
    },
    work: { evidence: "file", compaction: "block", writeItDown: false, ...file.work },
    ...(file.hygiene && { hygiene: file.hygiene }),
    ...(file.memory && { memory: file.memory }),
    ...(file.graph && { graph: file.graph }),
    ...(file.extends?.includes("apex") && { apex: true }),
    ...(file.workflow && { workflow: file.workflow }),
    ...(file.prd && { prd: file.prd }),
  };
}

function readConfigFile(text: string, { ruleIds, optInRuleIds = [], isKnownValid }: ConfigOptions): ConfigFile {
  if (isKnownValid) return parseValid(text.trim()) as ConfigFile;
  // A key can be spelt with escapes.
  const file = parseJsonc({ name: CONFIG_FILE, text }, configSchema(/workflow|\\u/.test(text)));
  const flaw = file.workflow && findFlaw(file.workflow, file.extends?.includes("apex"));
  if (flaw) {
    const path = ["workflow", ...flaw.path];
    throw faultAtPath({ name: CONFIG_FILE, text }, path, `${quotePath(path)}: ${flaw.problem}`);
  }
  const guardIds = file.guards?.map(({ id }) => id) ?? [];
  rejectTakenIds(text, guardIds, ruleIds ?? []);
  const workflowIds = idsIn(file.workflow);
  // Its level would become that of the built-in rule.
  rejectTakenIds(text, ruleIds?.filter((id) => workflowIds.includes(id)) ?? [], ruleIds ?? []);
  const ownIds = [...guardIds, ...workflowIds];
  const levelled = Object.keys(file.rules ?? {}).filter((id) => !ownIds.includes(id));
  if (ruleIds) rejectMisspeltRules(text, levelled, ruleIds, optInRuleIds);
  rejectRulesWithoutPreset(
    text,
    file,
    levelled.filter((id) => optInRuleIds.includes(id)),
  );
  return file;
}

/** Most configs are plain JSON, which needs no parser to be loaded. */
function parseValid(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return parse(text, [], { allowTrailingComma: true }) ?? {};
  }
}

function rejectTakenIds(text: string, ids: string[], builtIn: readonly string[]): void {
  const taken = ids.find((id, index) => builtIn.includes(id) || ids.indexOf(id) < index);
  if (taken === undefined) return;
  const problem = `"${taken}" is already the id of another rule. Give this guard one of its own.`;
  throw faultAt({ name: CONFIG_FILE, text }, Math.max(0, text.lastIndexOf(`"${taken}"`)), problem);
}

/** Every `id` in a part of the config, however deep. */
function idsIn(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return [...("id" in value ? [value.id] : []), ...Object.values(value).flatMap(idsIn)];
}

function rejectRulesWithoutPreset(text: string, file: ConfigFile, optInIds: string[]): void {
  const idle = optInIds.find((id) => id.startsWith("apex/") && file.rules?.[id] !== "off");
  if (idle === undefined || file.extends?.includes("apex")) return;
  const problem = `"${idle}" is a rule of the apex preset. Add "extends": ["apex"], or remove this line.`;
  throw faultAtPath({ name: CONFIG_FILE, text }, ["rules", idle], problem);
}

function rejectMisspeltRules(text: string, ids: string[], known: readonly string[], optIn: readonly string[]): void {
  const packOf = (id: string): string => id.split("/")[0] ?? id;
  for (const id of ids.filter((one) => !known.includes(one) && !optIn.includes(one))) {
    // "api/design" is a user's own rule, however near it is to "apex/design".
    const candidates = [...known, ...optIn.filter((one) => !id.includes("/") || packOf(one) === packOf(id))];
    const meant = candidates.find((one) => one.includes(id)) ?? nearest(id, candidates) ?? id;
    const isUsersOwn = id.includes("/") && !known.some((one) => packOf(one) === packOf(id)) && leven(id, meant) > 3;
    if (isUsersOwn) continue;
    const problem = `"${id}" is not a known rule. Did you mean "${meant}"?`;
    throw faultAt({ name: CONFIG_FILE, text }, Math.max(0, text.indexOf(`"${id}"`)), problem);
  }
}

function toCheck(name: string, entry: NonNullable<ConfigFile["checks"]>[string]): Check {
  if (typeof entry === "string") return { name, run: entry, when: "stop" };
  const { timeout, when = "stop", ...commands } = entry;
  return { name, ...commands, when, ...(timeout && { timeoutMs: parseDuration(timeout) }) };
}
