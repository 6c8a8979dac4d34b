// Following a command is the costly part of a call, so features share the result.
import type { GuardContext, HookContext } from "@checkrein/contracts";
import { effectsOf, type Effects, type PolicyOptions } from "@checkrein/policy-core";

export type Place = Pick<HookContext, "config" | "root" | "home" | "stateHome" | "env">;

const known = new WeakMap<GuardContext, { readonly effects: Effects }>();

export function policyOptions({ config, root, home, stateHome, env }: Place): PolicyOptions {
  return { rules: config.rules, projectRoot: root, home, stateHome, env };
}

export function shareEffects(action: GuardContext, judgement: { readonly effects: Effects }): void {
  known.set(action, judgement);
}

export function effectsIn(action: GuardContext, place: Place): Effects {
  const { effects } = known.get(action) ?? { effects: effectsOf(action, policyOptions(place)) };
  known.set(action, { effects });
  return effects;
}
