// Who may change which PRD file.
import path from "node:path";
import { listSome, strongest, type HookContext, type HookEvent, type Prompt } from "@checkrein/contracts";
import { resolveInside } from "@checkrein/workspace";
import type { Services } from "../services.js";
import { Bindings } from "./bindings.js";
import { fits, namesOpenTo, subAgentOf, type SubAgent } from "./claims.js";
import { Prd } from "./files.js";
import { REPORTS, ROUTER, TASKS, isAtOrBelow, possibleFolders, reportFile, reportOwner } from "./layout.js";
import { folderInForce, hostFoldersOf } from "./place.js";
import { promptFor, type Refusal } from "./rules.js";
import { changesOf, marksAsValidated, reachedBy, type Change } from "./touches.js";

interface Touch {
  /** Relative to the PRD folder. */
  file: string;
  change: Change;
}

const TELL_THE_LEAD = "Tell the lead, in your last message, what should change.";

/** One refused file refuses a whole patch. A first report that passes binds its name to its writer. */
export function judgeCall(event: HookEvent<"before-tool">, context: HookContext, services: Services): Prompt | null {
  const { actions, canWrite } = event.call;
  if (!canWrite) return null;
  const agent = subAgentOf(event, context.can);
  const changes = actions.flatMap((action) => changesOf(action, context, services));
  const validation =
    agent && actions.flatMap((action) => services.effectsOf(action, context).runs).find(marksAsValidated);
  const folder = changes.length > 0 || validation ? folderInForce(context) : undefined;
  if (folder === undefined) return null;

  const refusals: Refusal[] = agent ? refuseRivalRouter(changes, folder, context) : [];
  if (validation) {
    const reason = `\`${validation.text}\` would let a sub-agent pass its own work.`;
    refusals.push({ rule: "prd/self-validation", reason, actions: ['Report your sub-tasks as "done", and stop.'] });
  }
  const verdictOn = (all: readonly Refusal[]): Prompt | null =>
    strongest(all.flatMap((refusal) => promptFor(refusal, context.config) ?? []));
  const touches = changes.flatMap((change) =>
    reachedBy(change, folder, context.root).map((file) => ({ file, change })),
  );
  if (touches.length === 0) return verdictOn(refusals);

  const prd = new Prd(folder);
  refusals.push(...touches.flatMap((touch) => refusalsForAnyone(touch, prd, agent !== undefined)));
  if (agent) {
    // A call that is refused anyway must not use up a name.
    if (verdictOn(refusals)?.kind !== "block") refusals.push(...judgeSubAgent(agent, touches, prd, context));
    return verdictOn(refusals);
  }
  const reports = touches.filter(holdsReports).map(({ file }) => prd.pathOf(file));
  if (reports.length === 0) return verdictOn(refusals);
  if (context.can.agentOnCalls) return verdictOn([...refusals, refuseLead(reports)]);
  const advice = promptFor(adviseAnyone(reports), context.config);
  return strongest([verdictOn(refusals) ?? [], advice ? { ...advice, kind: "inform" as const } : []].flat());
}

function holdsReports({ file }: Touch): boolean {
  return isAtOrBelow(file, REPORTS) || isAtOrBelow(REPORTS, file);
}

function refusalsForAnyone({ file, change }: Touch, prd: Prd, isSubAgent: boolean): Refusal[] {
  if (file === ROUTER) return [];
  const router = prd.pathOf(ROUTER);
  const refusals: Refusal[] = [];
  if (prd.router.problem !== undefined) {
    refusals.push({
      rule: "prd/router",
      reason: `${prd.router.problem} Until it is repaired, nobody may change ${prd.pathOf(file)}.`,
      actions: [isSubAgent ? `Tell the lead, in your last message, to repair ${router}.` : `Repair ${router} first.`],
    });
  }
  if (change.isByShell) {
    const ending = `To be rid of the whole PRD, delete ${router} first, in a call of its own.`;
    refusals.push({
      rule: "prd/shell-write",
      reason: `\`${change.text}\` changes ${prd.pathOf(file)}, and nothing in ${TASKS}/ may be changed from the shell.`,
      actions: [
        "Use your file tools, on the files that are yours.",
        ...(change.isDelete && !isSubAgent ? [ending] : []),
      ],
    });
  }
  return refusals;
}

/** A router in a folder that comes first would put an end to the one in force. */
function refuseRivalRouter(changes: readonly Change[], inForce: string, context: HookContext): Refusal[] {
  const { root, config } = context;
  return possibleFolders(root, config.prd ?? {}, hostFoldersOf(context)).flatMap((place) => {
    const folder = resolveInside(place, ".") ?? place;
    const isAimedAt = (change: Change): boolean => !change.isDelete && reachedBy(change, folder, root).includes(ROUTER);
    if (folder === inForce || !changes.some(isAimedAt)) return [];
    const reason = `Only the lead may write ${path.join(folder, ROUTER)}.`;
    return { rule: "prd/owner", reason, actions: [TELL_THE_LEAD] };
  });
}

function refuseLead(reports: readonly string[]): Refusal {
  return {
    rule: "prd/owner",
    reason: `Only the sub-agent that it is named after may change a report, and the lead may not: ${listSome(reports)}.`,
    actions: ["Launch that sub-agent to do the work and report it.", "Or take the sub-task out of the task file."],
  };
}

function adviseAnyone(reports: readonly string[]): Refusal {
  return {
    rule: "prd/owner",
    reason: `This host does not say who is writing ${listSome(reports)}. Only the sub-agent that a report is named after should.`,
    actions: ["If you are the lead or another sub-agent, leave the report as its owner wrote it."],
  };
}

function judgeSubAgent(agent: SubAgent, touches: readonly Touch[], prd: Prd, context: HookContext): Refusal[] {
  const bindings = new Bindings(context.sessionRecords);
  const refuse = (reason: string): Refusal[] => {
    const open = namesOpenTo(agent, prd, bindings).map((name) => prd.pathOf(reportFile(name)));
    const own = open.length > 0 ? [`Write only your own report: ${open.join(" or ")}.`] : [];
    return [{ rule: "prd/owner", reason, actions: [...own, TELL_THE_LEAD] }];
  };

  const files = [...new Set(touches.map(({ file }) => file))];
  const leads = files.find((file) => !isAtOrBelow(file, REPORTS));
  if (leads !== undefined) return refuse(`Only the lead may change ${prd.pathOf(leads)}.`);
  const [file = "", second] = files;
  if (second !== undefined) return refuse(`An agent has one report, and this changes ${listSome(files)}.`);

  const [name, report] = [reportOwner(file), prd.pathOf(file)];
  if (name === undefined) return refuse(`${report} is nobody's report.`);
  if (agent.type === undefined && !agent.fitsAnyName)
    return refuse(`The host gave no type for this sub-agent, so ${report} cannot be shown to be its report.`);
  if (!fits(agent, name))
    return refuse(`${report} is the report of ${name}, and you are of the type ${agent.type ?? ""}.`);
  const held = bindings.nameOf(agent.id);
  if (held !== undefined && held !== name) return refuse(`${report} is the report of ${name}, and you are ${held}.`);
  if (held === undefined && !prd.assignments.some((assignment) => assignment.agent === name)) {
    const problems = prd.tasks.flatMap((task) => task.file.problem ?? []);
    return refuse([`No task assigns anything to ${name}, so ${report} is nobody's report.`, ...problems].join("\n"));
  }
  const isOwn = namesOpenTo(agent, prd, bindings).includes(name) && bindings.claim(agent.id, name);
  return isOwn ? [] : refuse(`${report} is the report of ${name}, a name that is not free for you.`);
}
