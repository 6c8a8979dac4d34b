// The names that a sub-agent may report under.
import type { EventSource, HostAbilities } from "@checkrein/contracts";
import { agentNameOf } from "../names.js";
import type { Bindings } from "./bindings.js";
import { unfinishedBy } from "./cross-check.js";
import type { Prd } from "./files.js";

export interface SubAgent {
  id: string;
  type: string | undefined;
  /** Its host never gives a type, so no name can be ruled out. */
  fitsAnyName: boolean;
}

/** Undefined for the lead, and for any call on a host that does not tell the two apart. */
export function subAgentOf({ agentId, agentType }: EventSource, can: HostAbilities): SubAgent | undefined {
  if (agentId === undefined || agentId === "") return undefined;
  const type = agentType?.trim() === "" ? undefined : agentType;
  return { id: agentId, type, fitsAnyName: type === undefined && can.agentOnCalls === "id" };
}

/** A name is `<type>`, or `<type>-<n>` with n from 2. */
export function fits({ type, fitsAnyName }: SubAgent, name: string): boolean {
  if (type === undefined) return fitsAnyName;
  const unnumbered = name.replace(/-(?:[2-9]|[1-9]\d+)$/, "");
  return [type, agentNameOf(type)].some((own) => own === name || own === unnumbered);
}

/** The name that the agent has, or else the assigned ones that it could still claim. */
export function namesOpenTo(agent: SubAgent, prd: Prd, bindings: Bindings): string[] {
  const own = bindings.nameOf(agent.id);
  if (own !== undefined) return [own];
  const assigned = new Set(prd.assignments.map((assignment) => assignment.agent));
  return [...assigned].filter((name) => {
    if (!fits(agent, name)) return false;
    const holder = bindings.holderOf(name);
    // A lead sends a new agent to finish what a stopped one left.
    return !holder || (holder.hasStopped === true && unfinishedBy(prd, name).length > 0);
  });
}
