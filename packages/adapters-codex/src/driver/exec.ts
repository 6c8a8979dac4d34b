// Reads `codex exec --json`.
import type { Payload } from "@checkrein/adapters-core";
import {
  jsonDialect,
  NO_USAGE,
  usageSince,
  type Agent,
  type AgentTask,
  type Dialect,
  type Report,
  type Usage,
} from "@checkrein/adapters-core/driver";
import { failureIn } from "./failure.js";
import { emitItem } from "./items.js";
import { codexUsage, recordedUsage } from "./usage.js";

/** `spentBefore` is a resumed thread's total. Where that is unknown, so is this run's share. */
export function execDialect(agent: Agent, task: AgentTask, prompt: string, spentBefore: Usage | undefined): Dialect {
  let counted = task.resume === undefined ? NO_USAGE : spentBefore;
  let threadId: string | undefined;
  let report: Report = {};

  async function countUpTo(total: Usage | undefined): Promise<void> {
    if (!total || !counted) return;
    const usage = usageSince(counted, total);
    counted = total;
    await agent.emit({ kind: "usage", usage });
  }

  async function read(line: Payload): Promise<boolean> {
    const type = line.optionalText("type");
    const item = line.optionalObject("item");
    if (item && type !== "item.updated") await emitItem(agent, item, type === "item.completed");
    if (type === "thread.started") {
      threadId = line.optionalText("thread_id");
      await agent.emit({ kind: "ready", sessionId: threadId, model: task.model });
    } else if (type === "turn.completed") {
      report = { ending: "done" };
      const figures = line.optionalObject("usage");
      await countUpTo(figures && codexUsage(figures));
    } else if (type === "turn.failed") {
      report = failureIn(line.optionalObject("error"));
    } else if (type === "error") {
      // It also says this before it tries again, so only the end of the turn decides.
      await agent.emit({ kind: "log", text: line.optionalText("message") ?? "" });
    }
    return type !== undefined;
  }

  return jsonDialect({
    open() {
      agent.send(prompt);
      agent.endInput();
    },
    read,
    async close() {
      // Only a turn that completes prints its usage.
      if (report.ending !== "done" && threadId !== undefined) await countUpTo(await recordedUsage(task, threadId));
      return report;
    },
  });
}
