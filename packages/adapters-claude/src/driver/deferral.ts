// Questions by deferral: a hook ends the process at the call, and a resumed one gets the answer from that hook.
import fs from "node:fs";
import path from "node:path";
import type { Payload } from "@checkrein/adapters-core";
import {
  askerFor,
  joinResults,
  withTempFile,
  type AgentResult,
  type AttemptTask,
} from "@checkrein/adapters-core/driver";
import { answeredInput } from "./questions.js";

/** One process. `deferred` is the call that it stopped at. */
export interface Leg {
  result: AgentResult;
  deferred: Payload | undefined;
}

const ANSWER_FILE = "answer.json";

const HOOK = `const fs = require("node:fs");
const { tool_use_id } = JSON.parse(fs.readFileSync(0, "utf8"));
const { id, updatedInput } = JSON.parse(fs.readFileSync(__dirname + "/${ANSWER_FILE}", "utf8"));
const decision = id === tool_use_id ? { permissionDecision: "allow", updatedInput } : { permissionDecision: "defer" };
console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", ...decision } }));
`;

/** `runLeg` gets the hooks for `--settings`, and for every leg but the first it must send no prompt. */
export function runDeferring(
  task: AttemptTask,
  askTool: string,
  runLeg: (task: AttemptTask, hooks: object, isFirst: boolean) => Promise<Leg>,
): Promise<AgentResult> {
  return withTempFile("defer.cjs", HOOK, async (script) => {
    const answerFile = path.join(path.dirname(script), ANSWER_FILE);
    const hooks = {
      PreToolUse: [{ matcher: askTool, hooks: [{ type: "command", command: process.execPath, args: [script] }] }],
    };
    fs.writeFileSync(answerFile, "{}");
    let { result, deferred } = await runLeg(task, hooks, true);
    while (deferred && result.ending === "done") {
      const maxCostUsd = task.maxCostUsd === undefined ? undefined : task.maxCostUsd - (result.costUsd ?? 0);
      if (maxCostUsd !== undefined && maxCostUsd <= 0) {
        return { ...result, ending: "limit", problem: "The run reached its limit on cost." };
      }
      const id = deferred.optionalText("id") ?? "";
      const updatedInput = await answeredInput(askerFor(task), id, deferred.raw("input") ?? {});
      if (!updatedInput) return { ...result, ending: "aborted", problem: "The run was stopped at a question." };
      fs.writeFileSync(answerFile, JSON.stringify({ id, updatedInput }));
      const next = await runLeg({ ...task, resume: result.sessionId, maxCostUsd }, hooks, false);
      [result, deferred] = [joinResults(result, next.result), next.deferred];
    }
    return result;
  });
}
