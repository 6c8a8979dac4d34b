import { strongest, type Feature, type GuardContext, type HookContext, type Prompt } from "@checkrein/contracts";
import { runGuards, type PolicyOptions } from "@checkrein/policy-core";
import { CONFIG_RULE } from "./config-trust.js";

/** Judges every action of a tool call before it runs. One refused file refuses a whole patch. */
export const guards: Feature = {
  name: "guards",
  gates: {
    "before-tool"({ call }, context) {
      const prompts = call.actions.flatMap((action) => judge(action, call.actions.length > 1, context));
      // Of several asks the user sees one, and a yes to the config's is what makes a new config apply.
      const aboutConfig = prompts.filter((prompt) => prompt.ruleId === CONFIG_RULE && prompt.kind === "ask");
      const verdict = strongest([...aboutConfig, ...prompts]);
      return verdict ? { verdict } : undefined;
    },
  },
};

export function policyOptions({ config, root, home, stateHome, env }: HookContext): PolicyOptions {
  return { rules: config.rules, projectRoot: root, home, stateHome, env };
}

function judge(action: GuardContext, isOneOfMany: boolean, context: HookContext): Prompt[] {
  const prompt = runGuards(action, policyOptions(context));
  if (!prompt) return [];
  const { filePath = "" } = action;
  const needsName = isOneOfMany && !prompt.reason.includes(filePath);
  return [needsName ? { ...prompt, reason: `${filePath}: ${prompt.reason}` } : prompt];
}
