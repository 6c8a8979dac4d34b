// Which refusal an approval lifted. The log gives both the same call, and an approval names no rule.
import { addTo } from "@checkrein/contracts";
import type { Decision } from "@checkrein/runtime";
import type { TimelineEvent } from "../types.js";

export class Overrides {
  /** By session and call. */
  readonly #open = new Map<string, TimelineEvent[]>();
  /** By call, as a terminal approves it for whichever session repeats it. */
  readonly #latest = new Map<string, { refusal: TimelineEvent; sessionId: string | undefined }>();
  /** Approved in a terminal. The log says so again when the call has run, which is not a second yes. */
  readonly #granted = new Set<string>();

  /** Takes each decision in the log's order, and marks the event of a refusal once it is lifted. Returns the decision's session. */
  follow({ kind, call, sessionId }: Decision, event: TimelineEvent): string | undefined {
    if (call === undefined) return sessionId;
    const key = JSON.stringify([sessionId, call]);
    if (event.kind === "asked" || event.kind === "blocked") {
      addTo(this.#open, key, event);
      this.#latest.set(call, { refusal: event, sessionId });
      this.#granted.delete(call);
    }
    if (kind !== "approved") return sessionId;

    if (sessionId === undefined) {
      const latest = this.#latest.get(call);
      if (latest) latest.refusal.isOverridden = true;
      this.#granted.add(call);
      return latest?.sessionId;
    }
    const refusal = this.#open.get(key)?.pop();
    if (!this.#granted.delete(call) && refusal) refusal.isOverridden = true;
    return sessionId;
  }
}
