// What of a change to the config is known to be stricter.
import { isStronger, type Config, type Level } from "@checkrein/contracts";
import { RULES } from "@checkrein/policy-core";
import { APEX_LEVELS } from "@checkrein/workflow-rules/levels";
import { CONFIG_RULE } from "./config.js";

/** Only new checks and guards, raised levels and `strict` are known to be stricter. The rest stays as trusted. */
export function keepStricter(trusted: Config, current: Config): Config {
  const levelOf = (config: Config, id: string): Level =>
    config.rules[id] ?? [...RULES, ...config.guards].find((rule) => rule.id === id)?.level ?? unsetLevelOf(id, trusted);
  if (!isStronger(levelOf(trusted, CONFIG_RULE), "inform")) return current;

  const rules = { ...current.rules };
  for (const id of Object.keys({ ...trusted.rules, ...current.rules })) {
    if (isStronger(levelOf(trusted, id), levelOf(current, id))) rules[id] = levelOf(trusted, id);
  }
  const added = current.checks.filter((check) => !trusted.checks.some(({ name }) => name === check.name));
  const [checks, guards] = [[...trusted.checks, ...added], stricterGuards(trusted.guards, current.guards)];
  // A level that was raised from off brings an empty `workflow` with it.
  const workflow = trusted.workflow ?? (current.workflow && {});
  return { ...trusted, ...(workflow && { workflow }), strict: trusted.strict || current.strict, checks, guards, rules };
}

/** An extension's rule may be as strict as any. A workflow rule is off until a level, or a size limit, turns it on. */
function unsetLevelOf(id: string, { workflow }: Config): Level {
  if (id === "workflow/file-size" && workflow?.fileSize) return "block";
  return Object.hasOwn(APEX_LEVELS, id) ? "off" : "block";
}

function stricterGuards(trusted: Config["guards"], current: Config["guards"]): Config["guards"] {
  const kept = trusted.map((guard) => {
    const { level = "off" } = current.find(({ id }) => id === guard.id) ?? {};
    return isStronger(level, guard.level) ? { ...guard, level } : guard;
  });
  return [...kept, ...current.filter((guard) => !trusted.some(({ id }) => id === guard.id))];
}

export function isSameConfig(a: Config, b: Config): boolean {
  const inOrder = (config: Config): Config => ({
    ...config,
    checks: config.checks.toSorted((one, other) => one.name.localeCompare(other.name)),
    guards: config.guards.toSorted((one, other) => one.id.localeCompare(other.id)),
  });
  return process.getBuiltinModule("node:util").isDeepStrictEqual(inOrder(a), inOrder(b));
}
