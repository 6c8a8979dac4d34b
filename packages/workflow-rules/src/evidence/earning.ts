// The evidence that a finished call earns.
import path from "node:path";
import { launchedAgentOf, skillUsedBy, toolKindOf } from "@checkrein/adapters-core";
import type { Requirement, WorkflowSettings } from "@checkrein/contracts/workflow";
import { agentNameOf, isNamed, isTool, listOf } from "../names.js";
import { isCommand } from "./commands.js";
import type { Entry } from "./log.js";
import { isWrite, type Target } from "./targets.js";
import { frameworksNamedIn } from "./topics.js";

export const MASKED_TAG = "masked";

export type Earned = Pick<Entry, "kind" | "name" | "reply" | "tags">;

/** `reply` is the length of the call's result, where the host shows it. */
export function earnedBy(targets: readonly Target[], reply: number | undefined, settings: WorkflowSettings): Earned[] {
  const all = targets.flatMap((target) => [
    ...directly(target, reply, settings),
    ...asEquivalent(target, reply, settings),
  ]);
  const unique = [...new Map(all.map((one) => [`${one.kind} ${one.name}`, one])).values()];
  // Whatever else the call did counts as done after its own edits.
  return unique.sort((a, b) => Number(b.kind === "edit") - Number(a.kind === "edit"));
}

function directly(target: Target, reply: number | undefined, settings: WorkflowSettings): Earned[] {
  const { tool, action, file, command } = target;
  if (isWrite(target)) return [{ kind: "edit", name: target.file }, ...(tool === action.tool ? [called(tool)] : [])];
  if (tool === "Read" && file !== undefined) return [{ kind: "read", name: file }, called(tool)];
  if (command !== undefined) {
    const patterns = runPatternsIn(settings).filter((pattern) => isCommand(command, pattern));
    const runs = patterns.map((name): Earned => ({
      kind: "run",
      name,
      reply,
      tags: [...frameworksNamedIn(command), ...(target.isMasked ? [MASKED_TAG] : [])],
    }));
    return [...runs, called(tool)];
  }

  const earned: Earned[] = [{ ...called(tool), reply, tags: frameworksNamedIn(valuesIn(action.input)) }];
  const [agent, skill] = [launchedAgentOf(action), skillUsedBy(action)];
  // A launch in the background answers at once, and with none of the sub-agent's words.
  if (agent)
    earned.push({ kind: "agent", name: agentNameOf(agent.type), reply: (!agent.isBackground && reply) || undefined });
  if (skill) earned.push({ kind: "read", name: path.join("skills", agentNameOf(skill), "SKILL.md") });
  return earned;
}

function called(tool: string): Earned {
  return { kind: "tool", name: toolKindOf(tool) };
}

function asEquivalent({ tool, command }: Target, reply: number | undefined, settings: WorkflowSettings): Earned[] {
  const [program = ""] = command?.split(" ") ?? [];
  return Object.entries(settings.equivalents ?? {}).flatMap(([name, { tools, programs, minReply = -1 }]) =>
    (isTool(tool, tools) || isNamed(program, programs)) && (reply ?? Infinity) > minReply
      ? { kind: "agent", name: agentNameOf(name) }
      : [],
  );
}

/** Not the keys, which are the tool's words and not the agent's. */
function valuesIn(input: unknown): string {
  if (typeof input === "string") return input;
  return typeof input === "object" && input !== null ? Object.values(input).map(valuesIn).join("\n") : "";
}

/** A command's text may hold a secret, so only the patterns that it matched are kept. */
function runPatternsIn(settings: WorkflowSettings): string[] {
  return requirementsIn(settings).flatMap(({ run }) => listOf(run));
}

/** Every requirement of every rule and stage, however deep. */
export function requirementsIn({ evidence = [], pipelines = [] }: WorkflowSettings): Requirement[] {
  const owners = [...evidence, ...pipelines.flatMap(({ stages, rules }) => [...stages, ...rules])];
  return owners.flatMap(({ require }) => partsOf(require));
}

export function partsOf(requirement: Requirement): Requirement[] {
  return [requirement, ...(requirement.allOf ?? requirement.anyOf ?? []).flatMap(partsOf)];
}
