// The events that the judge is shown.
import { count, isRecord } from "@checkrein/contracts";
import { fairLength } from "@checkrein/page";
import { asText } from "../../evidence/json.js";
import { matchesAgentScope } from "../../evidence/progress.js";
import { isToolCall, isToolResult } from "../../evidence/tools.js";
import type { RunEvent } from "../../types/events.js";
import { cutMiddle } from "../excerpt.js";
import { shownEventTypes, type EvidenceConfig } from "./config.js";

interface Entry {
  type: string;
  label: string;
  text: string;
}

const MAX_NAME = 100;

/** The newest events, oldest first. `share` scales the budgets down when they do not all fit. */
export function describeEvents(events: readonly RunEvent[], config: EvidenceConfig, share: number): string {
  const types = shownEventTypes(config);
  const entries = events.flatMap((event) => entryFor(event, config) ?? []).filter(({ type }) => types.includes(type));
  const shown = entries.slice(Math.max(0, entries.length - config.maxEvents));
  const isTool = ({ type }: Entry): boolean => type.startsWith("tool-");
  const toolCap = fairCap(shown.filter(isTool), config.maxToolChars * share);
  const agentCap = fairCap(
    shown.filter((entry) => !isTool(entry)),
    config.maxAgentChars * share,
  );
  const lines = shown.map((entry) =>
    `[${entry.label}] ${cutMiddle(entry.text, isTool(entry) ? toolCap : agentCap)}`.trimEnd(),
  );
  if (shown.length < entries.length)
    lines.unshift(`[${count(entries.length - shown.length, "earlier event")} omitted]`);
  return lines.join("\n") || "[no events]";
}

function entryFor(event: RunEvent, config: EvidenceConfig): Entry | undefined {
  const entry = rawEntryFor(event, config);
  // The indent keeps an agent's text from passing for an event of its own.
  return entry && { ...entry, text: entry.text.replaceAll("\n", "\n  ") };
}

function rawEntryFor(event: RunEvent, config: EvidenceConfig): Entry | undefined {
  switch (event.type) {
    case "progress":
      return progressEntry(event, config);
    case "interrupt": {
      const asked = event.kind === "ask" ? event.question : event.kind === "approve" ? event.request : event.payload;
      return { type: "interrupt", label: `agent asks the user: ${event.kind}`, text: asText(asked) };
    }
    case "responded": {
      if (event.kind === "approve") {
        return { type: "responded", label: event.approved ? "user approves" : "user denies", text: event.reason ?? "" };
      }
      const text = event.kind === "ask" ? event.text : asText(event.payload);
      return { type: "responded", label: "user answers", text };
    }
    case "done":
      return { type: "terminal", label: "run ends: done", text: "" };
    case "error":
      return { type: "terminal", label: `run ends: ${event.exitReason ?? "error"}`, text: event.reason };
    default:
      return undefined;
  }
}

function progressEntry(event: { kind: string; payload: unknown }, { toolDetail }: EvidenceConfig): Entry | undefined {
  const { kind: type, payload } = event;
  const who = matchesAgentScope(event, "subagent") ? "sub-agent" : "agent";
  const nameOf = ({ name }: { name: string }): string => name.slice(0, MAX_NAME).replace(/\s/g, " ");
  if (type === "agent-message" && isRecord(payload)) return { type, label: `${who} says`, text: asText(payload.text) };
  if (type === "tool-call" && isToolCall(payload)) {
    return {
      type,
      label: `${who} calls ${nameOf(payload)}`,
      text: toolDetail === "names" ? "" : asText(payload.input),
    };
  }
  if (type !== "tool-result" || !isToolResult(payload)) return undefined;
  const text = payload.text || asText(payload.structuredContent ?? payload.content);
  const label = `${nameOf(payload)} ${payload.isError ? "fails" : "returns"}`;
  return { type, label, text: toolDetail === "inputs-and-results" ? text : "" };
}

/** The longest that a text may be for all to fit, so that one huge event does not crowd out the others. */
function fairCap(entries: readonly Entry[], budget: number): number {
  const texts = entries.map(({ text }) => text);
  return fairLength(texts, budget);
}
