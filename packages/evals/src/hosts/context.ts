import type { AgentDriver } from "@checkrein/adapters-core/driver";
import { clip } from "@checkrein/contracts";

const MAX_TEXT = 4000;
const MAX_CALLS = 5;
const MAX_INPUT = 300;

/** Adds what the agent said and did since its last interrupt to the next one's `context`. */
export function withRecentContext(driver: AgentDriver): AgentDriver {
  return {
    ...driver,
    run(task) {
      const { onEvent, onInterrupt } = task;
      if (!onInterrupt) return driver.run(task);
      let recentText = "";
      let recentToolCalls: { name: string; input: string }[] = [];
      return driver.run({
        ...task,
        onEvent(event) {
          if (event.kind === "message" && event.parentId === undefined) {
            recentText = `${recentText}\n\n${event.text}`.trimStart().slice(-MAX_TEXT);
          } else if (event.kind === "tool-call") {
            const input = clip(JSON.stringify(event.input ?? null), MAX_INPUT);
            recentToolCalls = [...recentToolCalls, { name: event.name, input }].slice(-MAX_CALLS);
          }
          return onEvent?.(event);
        },
        onInterrupt(interrupt, signal) {
          const context = { ...(interrupt.context as object | undefined), recentText, recentToolCalls };
          [recentText, recentToolCalls] = ["", []];
          return onInterrupt({ ...interrupt, context }, signal);
        },
      });
    },
  };
}
