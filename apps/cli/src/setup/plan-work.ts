// What `init --work` adds. These files are the project's from then on, so none is ever overwritten.
import path from "node:path";
import { appendJsonMember } from "@checkrein/adapters-core/wiring";
import { CONFIG_FILE, HARNESS_FILE, WORK_FILE, WORK_PROMPT_FILE, type Check } from "@checkrein/contracts";
import { parseJsoncTree } from "@checkrein/contracts/schema";
import { scaffoldHarness } from "@checkrein/done-gate";
import { WORK_PROMPT } from "@checkrein/loop";
import { readTextFile } from "@checkrein/workspace";
import { describeProblems, findWorkFile, readWorkFile, workFileTemplate } from "@checkrein/work-file";
import { findNodeAtLocation } from "jsonc-parser";
import { editTo, type Edit } from "./edits.js";

export interface WorkPlan {
  edits: Edit[];
  /** The project has a harness once the edits are made. */
  hasHarness: boolean;
  warnings: string[];
}

/** `checks` are those of a config that is there already. */
export async function planWork(
  root: string,
  checks: readonly Check[],
  answers: { goal?: string; autoMerge?: boolean },
): Promise<WorkPlan> {
  const plan: WorkPlan = { edits: [], hasHarness: true, warnings: [] };
  const existing = findWorkFile(root);
  if (existing === undefined) {
    plan.edits.push(...editTo(root, WORK_FILE, workFileTemplate(answers), "the goal, the plan and the evidence"));
  } else {
    const work = readWorkFile(root);
    plan.warnings.push(
      ...(work ? describeProblems(work) : [`${existing} is not a work file. Rename it, and run this again.`]),
    );
    if (answers.goal !== undefined && answers.goal !== work?.goal)
      plan.warnings.push(`${existing} is kept, with its own goal.`);
  }

  const prompt = readTextFile(path.join(root, WORK_PROMPT_FILE));
  const template = WORK_PROMPT.replaceAll(WORK_FILE, existing ?? WORK_FILE);
  if (prompt === undefined)
    plan.edits.push(...editTo(root, WORK_PROMPT_FILE, template, "what the loop tells each agent"));
  else plan.warnings.push(...describeGap(WORK_PROMPT_FILE, prompt, template.split("\n")));

  const { commands, script } = await scaffoldHarness(root, checks);
  const harness = readTextFile(path.join(root, HARNESS_FILE));
  if (harness !== undefined) {
    plan.warnings.push(...describeGap(HARNESS_FILE, harness, commands));
  } else if (commands.length > 0 || checks.length === 0) {
    const edits = editTo(root, HARNESS_FILE, script, commands.join("\n") || "no check yet");
    plan.edits.push(...edits.map((edit) => ({ ...edit, isExecutable: true })));
    if (commands.length === 0)
      plan.warnings.push(`No check was found, so ${HARNESS_FILE} is red until you give it one.`);
  } else {
    plan.hasHarness = false;
  }
  return plan;
}

const MOST_LINES = 8;

function describeGap(file: string, text: string, wanted: readonly string[]): string[] {
  const missing = wanted.filter((line) => !text.includes(line.trim()));
  const lines = [
    ...missing.slice(0, MOST_LINES).map((line) => `  + ${line}`),
    ...(missing.length > MOST_LINES ? ["  …"] : []),
  ];
  return missing.length > 0 ? [[`${file} is kept as it is. A new one would also have:`, ...lines].join("\n")] : [];
}

/** Nobody is there to approve a waiver, or to hear that the agent gave up. A key that is set already stays. */
export function withWorkSettings(config: string): string {
  return withDefault(withDefault(config, ["waivers"], "recorded"), ["stop", "insist"], true);
}

function withDefault(text: string, keys: readonly string[], value: unknown): string {
  const root = parseJsoncTree({ name: CONFIG_FILE, text });
  const [key, parents] = [keys.at(-1) ?? "", keys.slice(0, -1)];
  if (!root || findNodeAtLocation(root, [...keys])) return text;
  const parent = findNodeAtLocation(root, parents);
  return parent ? appendJsonMember(text, parent, value, key) : withDefault(text, parents, { [key]: value });
}
