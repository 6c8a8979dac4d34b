// What is checked when a sub-agent or the lead stops. Each refusal comes once, so that no turn is trapped.
import { count, listSome, type Answer, type HookContext } from "@checkrein/contracts";
import { fingerprint } from "@checkrein/workspace";
import type { Services } from "../services.js";
import { Bindings } from "./bindings.js";
import { namesOpenTo, type SubAgent } from "./claims.js";
import { isFullyValidated, unfinishedBy, violationsIn } from "./cross-check.js";
import type { Prd } from "./files.js";
import { reportFile } from "./layout.js";
import { commandFor } from "./place.js";
import { promptFor, type Refusal } from "./rules.js";
import { HOW_TO_REPORT } from "./slice.js";

export function judgeAgentStop(
  agent: SubAgent,
  prd: Prd,
  context: HookContext,
  services: Services,
): Answer | undefined {
  const bindings = new Bindings(context.sessionRecords);
  // With neither a type nor a report, it may well be a helper that has no part in the PRD.
  const isUnknown = agent.type === undefined && bindings.nameOf(agent.id) === undefined;
  const names = isUnknown ? [] : namesOpenTo(agent, prd, bindings).filter((name) => unfinishedBy(prd, name).length > 0);
  const reports = names.map((name) => prd.pathOf(reportFile(name))).join(" or ");
  const refusal: Refusal = {
    rule: "prd/unfinished",
    reason: services.fitToBudget(names.flatMap((name) => unfinishedBy(prd, name)).join("\n"), 4000),
    actions: [
      `Finish your sub-tasks, and report them in ${reports}. ${HOW_TO_REPORT}`,
      "If you cannot, or they are not yours, say so and stop again.",
    ],
  };
  const prompt = names.length > 0 ? promptFor(refusal, context.config) : undefined;
  const verdict = prompt && isFirstTime(`agent ${agent.id}`, context, services) ? prompt : undefined;
  if (!verdict || verdict.kind === "inform") bindings.noteStop(agent.id);
  return verdict && { verdict };
}

export function judgeLeadStop(prd: Prd, context: HookContext, services: Services): Answer | undefined {
  const faults = faultsIn(prd);
  if (faults.length === 0) return hintAtCompacting(prd, context, services);
  const verdict = promptFor(crossCheckRefusal(faults, context, services), context.config);
  if (!verdict) return undefined;
  if (context.can.stopBlocks > 0 && isFirstTime(`lead ${faults.join("\n")}`, context, services)) return { verdict };
  const details = `${commandFor(context, "status")} shows them.`;
  return { notice: `checkrein: the PRD cross-check still finds ${count(faults.length, "fault")}. ${details}` };
}

/** The violations, and the lead's files that cannot be read, behind which more could hide. */
export function faultsIn(prd: Prd): string[] {
  if (prd.router.problem !== undefined) return [prd.router.problem];
  return prd.tasks.flatMap((task) => task.file.problem ?? violationsIn(prd, task));
}

export function crossCheckRefusal(faults: readonly string[], context: HookContext, services: Services): Refusal {
  const lines = services.fitToBudget(faults.join("\n"), 4000);
  return {
    rule: "prd/cross-check",
    reason: `Nothing may be marked "validated" without a "done" report to show for it:\n${lines}`,
    actions: [
      'Repair any file that cannot be read, and set each such status back to "assigned".',
      `When the sub-agents have reported, run ${commandFor(context, "validate <task>")}.`,
    ],
  };
}

function hintAtCompacting(prd: Prd, context: HookContext, services: Services): Answer | undefined {
  const tasks = prd.tasks
    .filter((task) => task.assignments.some(({ isCompacted }) => !isCompacted) && isFullyValidated(prd, task))
    .map(({ name }) => name)
    .filter((name) => isFirstTime(`hint ${name}`, context, services));
  if (tasks.length === 0) return undefined;
  const hint = `Fully validated: ${listSome(tasks)}. ${commandFor(context, "compact <task>")} drops the finished sub-tasks.`;
  return { ownedContext: hint, notice: `checkrein: ${hint}` };
}

function isFirstTime(subject: string, context: HookContext, { isDue }: Services): boolean {
  return isDue(context, `prd-${fingerprint(subject)}`, Infinity);
}
