// The probe hook records each payload that a host sends, and answers it by rule.
import path from "node:path";
import { appendRecord, readRecords } from "./json-lines.js";

export interface HookCall {
  /** The host's own name for it. */
  event: string;
  payload: Record<string, unknown>;
}

export interface ProbeRule {
  event: string;
  /** Text that the payload's JSON must hold. */
  match?: string;
  /** Applies to the first so many calls that fit. The default is all. */
  times?: number;
  /** An object is printed as JSON. */
  stdout?: string | object;
  stderr?: string;
  exit?: number;
}

const RULES = "probe-rules.jsonl";
const CALLS = "hook-calls.jsonl";

export function setProbeRules(runFolder: string, rules: readonly ProbeRule[]): void {
  for (const rule of rules) appendRecord(path.join(runFolder, RULES), rule);
}

export function readHookCalls(runFolder: string): HookCall[] {
  return readRecords(path.join(runFolder, CALLS));
}

/** Records the call, and returns the first rule that applies to it. */
export function probe(runFolder: string, call: HookCall): ProbeRule | undefined {
  appendRecord(path.join(runFolder, CALLS), call);
  const calls = readHookCalls(runFolder);
  return readRecords<ProbeRule>(path.join(runFolder, RULES)).find(
    (rule) => fits(rule, call) && calls.filter((seen) => fits(rule, seen)).length <= (rule.times ?? Infinity),
  );
}

function fits(rule: ProbeRule, { event, payload }: HookCall): boolean {
  return event === rule.event && JSON.stringify(payload).includes(rule.match ?? "");
}
