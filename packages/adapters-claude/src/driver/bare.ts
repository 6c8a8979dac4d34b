// Claude Code as a bare model. The shared driver streams, and puts a short prompt in an argument, so it does not fit.
import type { Payload } from "@checkrein/adapters-core";
import {
  converse,
  defineDriver,
  jsonDialect,
  usageIn,
  type AgentDriver,
  type Report,
} from "@checkrein/adapters-core/driver";
import { REMEDY } from "./remedy.js";
import { API_KEYS } from "./spending.js";

const BARE = [
  ...["--tools", "", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"],
  ...["--setting-sources", "", "--settings", JSON.stringify({ disableAllHooks: true })],
];
const NO_MEMORY = { CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1", CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1" };

/** Answers one prompt, with no tools, hooks, settings or memory. */
export function bareClaudeDriver(command = "claude"): AgentDriver {
  return defineDriver({
    id: "claude-code",
    name: "Claude Code",
    can: { interrupts: false, resume: false, usage: true, cost: true },
    attempt(task) {
      const { model, effort = "low" } = task;
      const args = [
        ...["-p", "--output-format", "json", ...(model === undefined ? [] : ["--model", model])],
        // Claude Code has no level below "low".
        ...["--effort", ["none", "minimal"].includes(effort) ? "low" : effort, ...BARE],
      ];
      let report: Report = { ending: "error" };
      return converse(task, { command, args, env: NO_MEMORY, remedy: REMEDY }, (agent) =>
        jsonDialect({
          open() {
            agent.send(task.prompt);
            agent.endInput();
          },
          read(line) {
            const isResult = line.has("result") || line.optionalText("type") === "result";
            if (isResult) report = reportIn(line);
            return isResult;
          },
          close: () => report,
        }),
      );
    },
  });
}

function reportIn(result: Payload): Report {
  const text = result.optionalText("result");
  const subtype = result.optionalText("subtype") ?? "success";
  // A failed request, such as one over a rate limit, has the subtype "success".
  if (result.flag("is_error") || subtype !== "success") {
    return { ending: "error", problem: result.texts("errors").join("\n") || text || `It ended with ${subtype}.` };
  }
  const figures = result.optionalObject("usage");
  const usage = figures && usageIn(figures, API_KEYS);
  return { ending: "done", text, usage, costUsd: result.optionalNumber("total_cost_usd") };
}
