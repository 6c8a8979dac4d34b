import { formatPrompt, strongest, type GuardContext, type Prompt } from "@checkrein/contracts";
import type { PolicyContext, PolicyOptions, PolicyResult } from "./types.js";
import { runUserGuards } from "./user-guards.js";

export function evaluate(ctx: PolicyContext, options?: PolicyOptions): PolicyResult {
  const prompt = runGuards(ctx, options);
  if (!prompt) return { decision: "allow", message: null };
  return { decision: prompt.kind === "inform" ? "warn" : "deny", message: formatPrompt(prompt), prompt };
}

export function runGuards(ctx: GuardContext, { rules = {} }: PolicyOptions = {}): Prompt | null {
  return strongest(
    runUserGuards(ctx).flatMap((prompt) => {
      const kind = rules[prompt.ruleId ?? ""] ?? prompt.kind;
      return kind === "off" ? [] : { ...prompt, kind };
    }),
  );
}
