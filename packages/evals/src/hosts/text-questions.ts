import { askerFor, joinResults, type AgentDriver } from "@checkrein/adapters-core/driver";

/** Takes a closing message that holds a question mark for a question, and resumes the session with the answer. */
export function withTextQuestions(driver: AgentDriver): AgentDriver {
  return {
    ...driver,
    async run(task) {
      let last = await driver.run(task);
      let result = last;
      for (let turn = 1; last.ending === "done" && last.text.includes("?"); turn += 1) {
        const maxCostUsd = task.maxCostUsd === undefined ? undefined : task.maxCostUsd - (result.costUsd ?? 0);
        if (maxCostUsd !== undefined && maxCostUsd <= 0) {
          return { ...result, ending: "limit", problem: "The run reached its limit on cost." };
        }
        const answer = await askerFor(task).ask({ kind: "ask", id: `text-question-${turn}`, question: last.text });
        if (!answer) return { ...result, ending: "aborted", problem: "The run was stopped at a question." };
        last = await driver.run({ ...task, prompt: answer.text, resume: result.sessionId, maxCostUsd });
        result = joinResults(result, last);
      }
      return result;
    },
  };
}
