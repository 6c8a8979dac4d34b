// Finds the evidence rules that have the right shape and still make no sense, before they can trap an agent.
import type { CallSelector, EvidenceRule, EvidenceSettings, Pipeline, Requirement } from "./evidence.js";

export interface Flaw {
  /** From the config's `workflow`. */
  path: (string | number)[];
  problem: string;
}

const NARROWERS = {
  checks: ["document"],
  file: ["skill"],
  count: ["read", "skill", "agent", "tool", "run"],
  minReply: ["agent", "tool", "run"],
  about: ["read", "tool", "run"],
  since: ["read", "skill", "references", "agent", "tool", "run", "receipt"],
} as const;
const FILE_KEYS = ["paths", "code", "creates", "content", "frameworks"] as const;

export function findFlaw(settings: EvidenceSettings, hasPreset = false): Flaw | undefined {
  const { evidence = [], pipelines = [], reminders = [] } = settings;
  const flaws = [
    ...flawsInRules(evidence, ["evidence"]),
    ...pipelines.flatMap((pipeline, index) => [
      ...flawsInRules(pipeline.rules, ["pipelines", index, "rules"], pipeline),
      ...pipeline.stages.flatMap(({ require }, at) =>
        flawsIn(require, ["pipelines", index, "stages", at, "require"], {
          ...pipeline,
          stages: pipeline.stages.slice(0, at),
        }),
      ),
    ]),
    ...reminders.flatMap(({ at, prompt }, index) =>
      flawAt(["reminders", index, "prompt"], prompt && at !== "prompt" && '"prompt" goes with "at": "prompt".'),
    ),
    ...(hasPreset ? [] : unfindableSkills(settings)),
  ];
  return flaws[0];
}

/** A skill that is not found is not asked for, so with nowhere to look such a rule would never fire. */
function unfindableSkills({ evidence, pipelines, references }: EvidenceSettings): Flaw[] {
  const problem = 'no skill can be found. Set "workflow.references.skillFolders" to a list such as [".agents/skills"].';
  const below = (value: unknown, path: Flaw["path"]): Flaw[] =>
    Object.entries(typeof value === "object" && value !== null ? value : {}).flatMap(([key, inner]) => {
      const place = [...path, Array.isArray(value) ? Number(key) : key];
      return [...flawAt(place, key === "skill" && problem), ...below(inner, place)];
    });
  return references?.skillFolders ? [] : below({ evidence, pipelines }, []);
}

function flawsInRules(rules: readonly EvidenceRule[], list: Flaw["path"], pipeline?: Pipeline): Flaw[] {
  return rules.flatMap((rule, index) => {
    const path = [...list, index];
    const { id, before, require } = rule;
    const isRepeated = !pipeline && rules.findIndex((other) => other.id === id) < index;
    const isTrapped = !canBeMet(rule, rules, []);
    return [
      ...flawAt([...path, "id"], isRepeated && `"${id}" is already the id of another rule. Give this one its own.`),
      ...flawAt([...path, "before"], Object.keys(before).length === 0 && 'it selects no call. Add "tools" or "paths".'),
      ...flawAt([...path, "before"], whyNeverSelected(before, pipeline)),
      ...flawsIn(require, [...path, "require"], pipeline),
      ...flawAt(
        [...path, "require"],
        isTrapped && `"${id}" can never be satisfied: the calls that would supply it are refused too. Narrow "before".`,
      ),
    ];
  });
}

function flawsIn(requirement: Requirement, path: Flaw["path"], pipeline?: Pipeline): Flaw[] {
  const { read, run, count = 1, stage, when } = requirement;
  const files = listOf(read);
  const isTooFew = files.length > 0 && files.length < count && files.every((file) => /^[^*?{[]*\.\w+$/.test(file));
  const isUnknownStage = stage !== undefined && !pipeline?.stages.some(({ name }) => name === stage);
  return [
    ...Object.entries(NARROWERS).flatMap(([key, kinds]) =>
      flawAt(
        [...path, key],
        key in requirement && !kinds.some((kind) => kind in requirement) && `"${key}" goes with ${kinds.join(", ")}.`,
      ),
    ),
    ...flawAt([...path, "count"], isTooFew && `it can never be satisfied: it counts ${count} files, and names fewer.`),
    ...flawAt([...path, "stage"], isUnknownStage && `it can never be satisfied: no stage "${stage}" comes before it.`),
    ...flawAt([...path, "run"], isChain(run) && 'it can never be satisfied: name one command, or several in "allOf".'),
    ...flawAt([...path, "when"], when && whyNeverSelected(when, pipeline)),
    ...(["allOf", "anyOf"] as const).flatMap((key) =>
      (requirement[key] ?? []).flatMap((part, index) => flawsIn(part, [...path, key, index], pipeline)),
    ),
  ];
}

function whyNeverSelected(selector: CallSelector, pipeline: Pipeline | undefined): string | undefined {
  const { tools, command, content, contentMatches = 0, variant } = selector;
  const fileKey = FILE_KEYS.find((key) => key in selector);
  const isFileTool = (tool: string): boolean => /^(Write|Edit|Read|Grep|mcp__.*)$/.test(tool);
  const stranger = listOf(variant).find((name) => !pipeline?.variants?.some((one) => one.name === name));
  if (isChain(command)) return '"command" names one command, with no "&&", "|" or ";". Give a list for several.';
  if (command && tools && !listOf(tools).includes("Bash")) return 'only "Bash" has a command. Add it to "tools".';
  if (command && fileKey) return `no call has both "command" and "${fileKey}". Make it two rules.`;
  if (fileKey && tools && !listOf(tools).some(isFileTool)) return `"${fileKey}" needs "Write", "Edit" or "Read".`;
  if (contentMatches > listOf(content).length) return '"contentMatches" is more than "content" lists.';
  return stranger && `"${stranger}" is not a variant of a pipeline around this rule.`;
}

function isChain(commands: string | string[] | undefined): boolean {
  return listOf(commands).some((command) => /&&|\s\|\|?\s|;\s/.test(command.replace(/(["']).*?\1/g, "")));
}

/** A rule lets its own evidence through, but for a shell line, which may do anything else besides. */
function canBeMet(rule: EvidenceRule, rules: readonly EvidenceRule[], waiting: readonly EvidenceRule[]): boolean {
  if (waiting.includes(rule)) return false;
  const isOpen = (tool: string): boolean =>
    rules
      .filter((other) => refusesAll(other, tool) && (other !== rule || tool === "Bash"))
      .every((other) => canBeMet(other, rules, [...waiting, rule]));
  const canEarn = (part: Requirement): boolean => {
    if (part.allOf) return part.allOf.every(canEarn);
    if (part.anyOf) return part.anyOf.some(canEarn);
    const suppliers = suppliersOf(part);
    return suppliers.length === 0 || suppliers.some(isOpen);
  };
  return canEarn(rule.require);
}

function refusesAll({ before, level = "block" }: EvidenceRule, tool: string): boolean {
  return level === "block" && Object.keys(before).length === 1 && listOf(before.tools).includes(tool);
}

function suppliersOf({ read, agent, tool, run, receipt }: Requirement): string[] {
  if (read) return ["Read"];
  if (agent) return ["Agent"];
  return (run ?? receipt) ? ["Bash"] : listOf(tool);
}

function flawAt(path: Flaw["path"], problem: string | false | undefined): Flaw[] {
  return problem ? [{ path, problem }] : [];
}

function listOf(patterns: string | string[] | undefined): string[] {
  return [patterns ?? []].flat();
}
