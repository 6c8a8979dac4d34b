// What the hosts' tools for sub-agents, skills and task lists are asked to do.
import type { GuardContext } from "@checkrein/contracts";
import { asPayload } from "./payload.js";
import { toolKindOf } from "./tool-names.js";

export interface LaunchedAgent {
  type: string;
  prompt: string;
  /** The call returns before the sub-agent has answered. */
  isBackground: boolean;
}

/** The sub-agent that an action starts, if it starts one and names its type. */
export function launchedAgentOf({ tool, input }: GuardContext): LaunchedAgent | undefined {
  const fields = toolKindOf(tool) === "Agent" ? asPayload(input) : undefined;
  const type = fields?.optionalText("subagent_type", "agent_type", "agent_name");
  if (!fields || !type?.trim()) return undefined;
  const isBackground = tool.endsWith("spawn_agent") || fields.flag("run_in_background");
  return { type, prompt: fields.optionalText("prompt", "message") ?? "", isBackground };
}

/** The name of the skill that an action loads. */
export function skillUsedBy({ tool, input }: GuardContext): string | undefined {
  return toolKindOf(tool) === "Skill" ? asPayload(input)?.optionalText("skill", "name") : undefined;
}

export interface TaskChange {
  id: string;
  subject?: string;
  isInProgress: boolean;
}

/** How a finished call changed the agent's task list. Of a whole list, it is the task in progress. */
export function taskChangeIn({ tool, input }: GuardContext, reply: unknown): TaskChange | undefined {
  const fields = /^(todo_?write|write_todos|update_plan|TaskCreate|TaskUpdate)$/i.test(tool) && asPayload(input);
  if (!fields) return undefined;
  const list = fields.raw("todos") ?? fields.raw("plan");
  if (Array.isArray(list)) {
    const index = list.findIndex((item) => asPayload(item)?.optionalText("status") === "in_progress");
    const subject = asPayload(list[index])?.optionalText("content", "step", "description");
    return { id: "", subject, isInProgress: index >= 0 };
  }
  const id = fields.optionalText("taskId") ?? asPayload(reply)?.optionalObject("task")?.optionalText("id");
  const isInProgress = fields.optionalText("status") === "in_progress";
  const isNews = tool === "TaskCreate" || fields.has("status");
  return id !== undefined && isNews ? { id, subject: fields.optionalText("subject"), isInProgress } : undefined;
}
