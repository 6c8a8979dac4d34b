import path from "node:path";
import { CONFIG_FILE, CheckreinError, describeError, type Config } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { RULES } from "@checkrein/policy-core";
import { APEX_LEVELS, PRD_RULE_IDS } from "@checkrein/workflow-rules/levels";
import { git, readExactFile } from "@checkrein/workspace";

/** The config's text, or null where there is no file. */
export type ConfigText = string | null;

export const CONFIG_RULE = "protected/config";
export const EXTENSIONS_RULE = "protected/extensions";

export function readConfigText(root: string): ConfigText {
  return readExactFile(path.join(root, CONFIG_FILE)) ?? null;
}

export function toConfig(text: ConfigText, isKnownValid = false): Config {
  const config = withWorkflow(
    parseConfig(text ?? undefined, {
      ruleIds: RULES.map((rule) => rule.id),
      optInRuleIds: [...Object.keys(APEX_LEVELS), ...PRD_RULE_IDS],
      isKnownValid,
    }),
  );
  // Where a recorded reason is enough, there may be nobody to ask.
  return config.waivers === "recorded" ? { ...config, rules: { "protected/waive": "off", ...config.rules } } : config;
}

/** Brings in the preset's levels, and sets `workflow` if any of its rules is on. */
function withWorkflow(config: Config): Config {
  const { apex, rules, workflow = {} } = config;
  // A rule of the project's own may replace one of the preset's, level and all.
  const { evidence = [], placement = [] } = workflow;
  const own = Object.fromEntries([...evidence, ...placement].map(({ id, level = "block" }) => [id, level]));
  if (apex || config.workflow) return { ...config, workflow, rules: { ...(apex && APEX_LEVELS), ...own, ...rules } };
  const isOn = Object.keys(rules).some((id) => id.startsWith("workflow/") && id in APEX_LEVELS && rules[id] !== "off");
  return isOn ? { ...config, workflow } : config;
}

/** A project's config as it is on disk. With no file, the defaults. Throws, naming the line, if it is invalid. */
export function loadConfig(root: string): Config {
  return toConfig(readConfigText(root));
}

/** The config that a commit holds, or undefined if it holds none. */
export async function configAtCommit(root: string, commit: string): Promise<Config | undefined> {
  const isThere = (await git(["ls-tree", commit, "--", CONFIG_FILE], { cwd: root })) !== "";
  if (!isThere) return undefined;
  try {
    return toConfig(await git(["cat-file", "blob", `${commit}:${CONFIG_FILE}`], { cwd: root }));
  } catch (error) {
    throw new CheckreinError("CHECKREIN_BAD_FILE", `In commit ${commit.slice(0, 10)}: ${describeError(error)}`, {
      cause: error,
    });
  }
}
