import type { Config, GuardContext, Level, Prompt } from "@checkrein/contracts";
import type { Effects, PolicyContext } from "@checkrein/policy-core";
import { levelOf } from "../settings.js";

export interface TasteCall {
  action: PolicyContext;
  effects: Effects;
  root: string;
  config: Config;
  /** The other actions of the same tool call. A file that several of them edit is judged once, after the last. */
  siblings?: { earlier: readonly GuardContext[]; later: readonly GuardContext[] };
  /** The action stands for a staged file, which a tool may have written, and `existingContent` for its last commit. */
  isStaged?: boolean;
}

export type Objection = Omit<Prompt, "kind" | "ruleId">;

/** What a rule finds, at its configured level. A rule that is off does not look. */
export function applyRule(
  config: Pick<Config, "rules">,
  ruleId: string,
  find: () => Objection | undefined,
  fallback?: Level,
): Prompt[] {
  const kind = levelOf(config, ruleId, fallback);
  if (kind === "off") return [];
  const objection = find();
  return objection ? [{ ...objection, kind, ruleId }] : [];
}
