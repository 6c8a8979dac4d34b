import {
  describeError,
  formatPrompt,
  strongest,
  type GuardContext,
  type Level,
  type Prompt,
} from "@checkrein/contracts";
import { analyze } from "./analyze.js";
import { Places } from "./paths/places.js";
import { BUILT_IN_RULES } from "./rules/index.js";
import { quote } from "./rules/rule.js";
import type { PolicyContext, PolicyOptions, PolicyResult } from "./types.js";
import { policyError, runUserGuards } from "./user-guards.js";
import { lookUp } from "./words.js";

/** Judges one action. It runs nothing, keeps nothing, and answers a fault of its own with a block. */
export function evaluate(ctx: PolicyContext, options?: PolicyOptions): PolicyResult {
  const prompt = runGuards(ctx, options);
  if (!prompt) return { decision: "allow", message: null };
  return { decision: prompt.kind === "inform" ? "warn" : "deny", message: formatPrompt(prompt), prompt };
}

/** The strongest prompt of the built-in rules and the user's guards, or null if none objects. */
export function runGuards(ctx: GuardContext, options: PolicyOptions = {}): Prompt | null {
  const prompts = [...runBuiltInRules(ctx, options), ...runUserGuards(ctx)];
  return strongest(prompts.flatMap((prompt) => atConfiguredLevel(prompt, options.rules) ?? []));
}

function runBuiltInRules(ctx: GuardContext, options: PolicyOptions): Prompt[] {
  try {
    const places = new Places(ctx.cwd, options);
    const effects = analyze(ctx, places);
    return BUILT_IN_RULES.filter(({ id }) => options.rules?.[id] !== "off").flatMap((rule) => {
      const finding = rule.check(effects, { places });
      if (!finding) return [];
      const reason = `${quote(finding.effect.text)} ${finding.harm}.`;
      return { kind: rule.level, title: rule.title, reason, actions: [...rule.actions], ruleId: rule.id };
    });
  } catch (error) {
    return [policyError(`The built-in rules could not judge this action: ${describeError(error)}`)];
  }
}

function atConfiguredLevel(prompt: Prompt, levels: Record<string, Level> = {}): Prompt | undefined {
  const kind = prompt.ruleId === undefined ? prompt.kind : (lookUp(levels, prompt.ruleId) ?? prompt.kind);
  return kind === "off" ? undefined : { ...prompt, kind };
}
