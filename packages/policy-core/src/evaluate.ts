import { describeError, formatPrompt, once, strongest, type GuardContext, type Level } from "@checkrein/contracts";
import { analyze } from "./analyze.js";
import { noEffects, type Effects } from "./effects/effects.js";
import { toPublic } from "./effects/public.js";
import { createGitFacts } from "./loss/git-facts.js";
import { findLosses, toAtRisk, type Loss } from "./loss/losses.js";
import { display } from "./marks.js";
import { Places } from "./paths/places.js";
import { runRules } from "./rules/run.js";
import { judgeSize } from "./size-rule.js";
import type { Finding, Judgement, PolicyContext, PolicyOptions, PolicyResult } from "./types.js";
import { policyError, runUserGuards } from "./user-guards.js";
import { lookUp } from "./words.js";

/** Judges one action. It runs none of it, keeps nothing, and answers a fault of its own with a block. */
export function evaluate(ctx: PolicyContext, options?: PolicyOptions): PolicyResult {
  const { findings, meta } = applySizeRule(ctx, options);
  const prompt = strongest([...judge(ctx, options).findings, ...findings].map((finding) => finding.prompt));
  const details = meta && { meta };
  if (!prompt) return { decision: "allow", message: null, ...details };
  return { decision: prompt.kind === "inform" ? "warn" : "deny", message: formatPrompt(prompt), prompt, ...details };
}

/** The strongest prompt of the built-in rules and the user's guards, or null if none objects. */
export function runGuards(ctx: GuardContext, options?: PolicyOptions): Judgement["prompt"] {
  return judge(ctx, options).prompt;
}

/** All that the rules and guards work out, which leaves out only `maxLines`: each finding, the effects, and the work that is at risk. */
export function judge(ctx: PolicyContext, options: PolicyOptions = {}): Judgement {
  const builtIn = applyRules(ctx, options);
  const effects = once(() => toPublic(builtIn.effects));
  const atRisk = once(() => toAtRisk(builtIn.losses()));
  const fromGuards = runUserGuards(ctx, effects, options.guards).map((prompt) => ({ prompt }));
  const findings = [...builtIn.findings, ...fromGuards].flatMap(
    (finding) => atConfiguredLevel(finding, options.rules) ?? [],
  );
  return {
    prompt: strongest(findings.map(({ prompt }) => prompt)),
    findings,
    get effects() {
      return effects();
    },
    get atRisk() {
      return atRisk();
    },
  };
}

/** What an action would do, with no rule applied and git left alone. */
export function effectsOf(ctx: GuardContext, options: PolicyOptions = {}): Judgement["effects"] {
  return toPublic(analyze(ctx, new Places(ctx.cwd, options), options.secrets));
}

function applyRules(
  ctx: GuardContext,
  options: PolicyOptions,
): { findings: Finding[]; effects: Effects; losses: () => Loss[] } {
  try {
    const places = new Places(ctx.cwd, options);
    const effects = analyze(ctx, places, options.secrets);
    const facts = once(() => options.git ?? createGitFacts({ env: places.env }));
    const losses = once(() => findLosses({ effects, places, facts }));
    const findings = runRules(ctx, effects, { places, options, losses }, (remote) =>
      once(() => findLosses({ ...remote, facts })),
    );
    return { findings: findings.map((found) => ({ ...found, matched: display(found.matched) })), effects, losses };
  } catch (error) {
    const prompt = policyError(`The built-in rules could not judge this action: ${describeError(error)}`);
    const effects = { ...noEffects(), gaps: [{ text: ctx.tool, problem: "could not be judged" }] };
    return { findings: [{ prompt }], effects, losses: () => [] };
  }
}

function applySizeRule(
  ctx: PolicyContext,
  options?: PolicyOptions,
): { findings: Finding[]; meta?: PolicyResult["meta"] } {
  try {
    const { prompt, meta } = judgeSize(ctx, options) ?? {};
    const finding = prompt && atConfiguredLevel({ prompt }, options?.rules);
    return { findings: finding ? [finding] : [], meta };
  } catch (error) {
    return {
      findings: [{ prompt: policyError(`The size rule could not judge this action: ${describeError(error)}`) }],
    };
  }
}

function atConfiguredLevel(finding: Finding, levels: Record<string, Level> = {}): Finding | undefined {
  const { prompt } = finding;
  const kind = prompt.ruleId === undefined ? prompt.kind : (lookUp(levels, prompt.ruleId) ?? prompt.kind);
  return kind === "off" ? undefined : { ...finding, prompt: { ...prompt, kind } };
}
