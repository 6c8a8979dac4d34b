import type {
  Answer,
  EventKind,
  EventSource,
  Feature,
  HookContext,
  HookEvent,
  RecordFormat,
} from "@checkrein/contracts";
import { fingerprint } from "@checkrein/workspace";
import type { Services } from "../services.js";
import { subAgentOf, type SubAgent } from "./claims.js";
import { Prd } from "./files.js";
import { REPORTS, isAtOrBelow } from "./layout.js";
import { judgeCall } from "./ownership.js";
import { folderInForce } from "./place.js";
import { promptFor } from "./rules.js";
import { sliceFor } from "./slice.js";
import { crossCheckRefusal, faultsIn, judgeAgentStop, judgeLeadStop } from "./stops.js";
import { changesOf, reachedBy } from "./touches.js";

/** The events at which a sub-agent can be told its part, the earliest first. */
const BRIEFINGS: readonly EventKind[] = ["agent-start", "before-tool", "after-tool"];

const briefedFormat: RecordFormat<object> = { version: 1, parse: () => ({}) };

/** A lead splits one task among sub-agents, each of which may write only its own report. */
export function prdCoordination(services: Services): Feature {
  return {
    name: "PRD coordination",
    gates: {
      "before-tool"(event, context) {
        const verdict = judgeCall(event, context, services);
        return verdict ? { verdict } : undefined;
      },
    },
    observers: {
      "agent-start": (event, context) => brief(event, context, services),
      "before-tool": (event, context) => brief(event, context, services),
      "after-tool": (event, context) => brief(event, context, services) ?? crossCheck(event, context, services),
      // As observers, these see when another gate refuses the stop, and keep their one refusal for the next.
      "agent-stop"(event, context) {
        const [agent, prd] = [startedOrStopped(event, context), prdOf(context)];
        return agent && prd && !isRefused(context) ? judgeAgentStop(agent, prd, context, services) : undefined;
      },
      stop(_, context) {
        const prd = prdOf(context);
        return prd && !isRefused(context) ? judgeLeadStop(prd, context, services) : undefined;
      },
    },
  };
}

function prdOf(context: HookContext): Prd | undefined {
  const folder = folderInForce(context);
  return folder === undefined ? undefined : new Prd(folder);
}

function isRefused({ verdict }: HookContext): boolean {
  return verdict?.kind === "block";
}

/** A host that does not mark sub-agents' calls has no ids for them either, and gives the type in that place. */
function startedOrStopped(event: EventSource, { can }: HookContext): SubAgent | undefined {
  return subAgentOf(can.agentOnCalls ? event : { ...event, agentType: event.agentType ?? event.agentId }, can);
}

function brief(event: HookEvent, context: HookContext, services: Services): Answer | undefined {
  const { can, sessionRecords } = context;
  const agent = subAgentOf(event, can);
  if (!agent || event.kind !== BRIEFINGS.find((kind) => can.context.includes(kind))) return undefined;
  const record = `prd/briefed/${fingerprint(agent.id)}`;
  const isAtCall = event.kind !== "agent-start";
  const prd = isAtCall && sessionRecords.has(record) ? undefined : prdOf(context);
  if (!prd) return undefined;
  if (isAtCall) sessionRecords.write(record, briefedFormat, {});
  const slice = sliceFor(agent, prd, context);
  return slice === undefined ? undefined : { ownedContext: services.fitToBudget(slice) };
}

/** After a write to the router or a task file. It refuses nothing, since the lead may be halfway through its edits. */
function crossCheck({ call }: HookEvent<"after-tool">, context: HookContext, services: Services): Answer | undefined {
  const changes = call.canWrite ? call.actions.flatMap((action) => changesOf(action, context, services)) : [];
  const folder = changes.length > 0 ? folderInForce(context) : undefined;
  if (folder === undefined) return undefined;
  const files = changes.flatMap((change) => reachedBy(change, folder, context.root));
  const faults = files.some((file) => !isAtOrBelow(file, REPORTS)) ? faultsIn(new Prd(folder)) : [];
  const prompt = faults.length > 0 && promptFor(crossCheckRefusal(faults, context, services), context.config);
  return prompt ? { verdict: { ...prompt, kind: "inform" } } : undefined;
}
