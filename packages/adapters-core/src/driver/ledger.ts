import type { AgentEvent, AgentResult } from "./agent-driver.js";
import { addKnown, addUsage, NO_USAGE } from "./usage.js";

const MAX_OPEN_CALLS = 10_000;
const MAX_LAST_WORDS = 2000;

/** What the events so far add up to, so that a run which is cut short still has its figures. */
export class Ledger {
  readonly totals: Pick<AgentResult, "text" | "sessionId" | "usage" | "costUsd"> = { text: "" };
  /** The end of what was printed outside the protocol. */
  readonly lastWords = { stdout: "", stderr: "" };
  /** Tool names by the id of a call that has no result yet. */
  readonly openCalls = new Map<string, string>();

  add(event: AgentEvent): void {
    const { totals, lastWords, openCalls } = this;
    switch (event.kind) {
      case "ready":
        totals.sessionId = event.sessionId ?? totals.sessionId;
        break;
      case "message":
        if (event.parentId === undefined) totals.text = event.text;
        break;
      case "tool-call":
        if (openCalls.size < MAX_OPEN_CALLS) openCalls.set(event.id, event.name);
        break;
      case "tool-result":
        openCalls.delete(event.id);
        break;
      case "usage":
        totals.usage = addUsage(totals.usage ?? NO_USAGE, event.usage);
        totals.costUsd = addKnown(totals.costUsd, event.costUsd);
        break;
      case "log":
        if (event.stream) lastWords[event.stream] = `${lastWords[event.stream]}${event.text}\n`.slice(-MAX_LAST_WORDS);
        break;
      default:
    }
  }
}
