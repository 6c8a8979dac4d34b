import type { Config } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { effectsOf, type PolicyContext } from "@checkrein/policy-core";
import { createScratch } from "@checkrein/testkit";
import { afterAll } from "vitest";
import { APEX_LEVELS, judgeTaste } from "../../src/index.js";

export function configOf(file: object): Config {
  const config = parseConfig(JSON.stringify(file));
  return config.apex ? { ...config, rules: { ...APEX_LEVELS, ...config.rules } } : config;
}

export const apex = (workflow: object = {}, rules: object = {}) => configOf({ extends: ["apex"], workflow, rules });
export const lines = (amount: number) => Array.from({ length: amount }, (_, at) => `step(${at});\n`).join("");

/** Actions are only ever judged in it. */
export function tasteProject(files: Record<string, string> = {}) {
  const { root, env, remove } = createScratch({ files, git: "none" });
  afterAll(remove);
  /** The actions of one tool call. */
  const judge = (actions: PolicyContext[], config = apex()) =>
    actions.flatMap((action, at) =>
      judgeTaste({
        action,
        effects: effectsOf(action, { projectRoot: root, env }),
        root,
        config,
        siblings: { earlier: actions.slice(0, at), later: actions.slice(at + 1) },
      }),
    );
  const rules = (actions: PolicyContext[], config?: Config) => judge(actions, config).map(({ ruleId }) => ruleId);
  return {
    root,
    judge,
    rules,
    shell: (command: string, config?: Config) => rules([{ tool: "Bash", command }], config),
    write: (filePath: string, content: string, config?: Config) =>
      rules([{ tool: "Write", filePath, content }], config),
  };
}

export const edit = (filePath: string, oldString: string, content: string): PolicyContext => ({
  tool: "Edit",
  filePath,
  oldString,
  content,
});
