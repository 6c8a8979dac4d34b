import { isRecord, type Config, type Level } from "@checkrein/contracts";
import type { WorkflowSettings } from "@checkrein/contracts/workflow";
import { APEX } from "./apex/preset.js";

const resolved = new WeakMap<WorkflowSettings, WorkflowSettings>();

/** A project's settings on top of its preset. Objects merge by key, and rules by id. Any other list replaces. */
export function settingsOf({ workflow = {}, apex }: Pick<Config, "workflow" | "apex">): WorkflowSettings {
  if (!apex) return workflow;
  const settings = resolved.get(workflow) ?? (merged(APEX, workflow) as WorkflowSettings);
  resolved.set(workflow, settings);
  return settings;
}

/** `fallback` is the level of a rule that `rules` does not name. */
export function levelOf({ rules }: Pick<Config, "rules">, id: string, fallback: Level = "off"): Level {
  return (Object.hasOwn(rules, id) ? rules[id] : undefined) ?? fallback;
}

function merged(base: unknown, own: unknown): unknown {
  if (isRuleList(base) && isRuleList(own)) return [...new Map([...base, ...own].map((one) => [one.id, one])).values()];
  if (!isRecord(base) || !isRecord(own)) return own ?? base;
  return { ...base, ...Object.fromEntries(Object.keys(own).map((key) => [key, merged(base[key], own[key])])) };
}

function isRuleList(value: unknown): value is { id: unknown }[] {
  return Array.isArray(value) && value.length > 0 && value.every((item) => isRecord(item) && "id" in item);
}
