// An attempt's conversation: the task, messages, tool calls, questions and answers.
import { clip } from "@checkrein/contracts";
import { cutMark, cutText, disclosure, ends, fairLength, markup, type Content, type Tone } from "@checkrein/page";
import type { Answer, ProgressEvent, RunEvent } from "../../types/events.js";
import { fieldsOf, textOf } from "./payload.js";

interface Turn {
  speaker: string;
  tone: Tone | "accent";
  text: string;
  /** A turn that has one is folded under it. */
  title?: string;
}

/** A turn cut shorter than this says too little to be worth its place. */
const LEAST_TURN = 250;
const MOST_TITLE = 60;

export function transcriptOf(prompt: string, events: readonly RunEvent[], room: number): Content {
  const turns: Turn[] = [
    { speaker: "Task", tone: "accent", text: prompt },
    ...events.flatMap((one) => turnOf(one) ?? []),
  ];
  const { first, cut, last } = ends(turns, Math.max(4, Math.floor(room / LEAST_TURN)));
  const texts = [...first, ...last].map(({ text }) => text);
  const most = fairLength(texts, room);
  return [first.map((turn) => render(turn, most)), cutMark(cut, "event"), last.map((turn) => render(turn, most))];
}

function render({ speaker, tone, text, title }: Turn, most: number): Content {
  const body =
    title === undefined
      ? markup`<p>${cutText(text, most)}</p>`
      : disclosure(
          markup`<code>${clip(title, MOST_TITLE)}</code> <small>${clip(text.slice(0, 400), MOST_TITLE)}</small>`,
          markup`<pre>${cutText(text, most)}</pre>`,
        );
  return markup`<div class="turn ${tone}"><b>${speaker}</b>${body}</div>`;
}

function turnOf(event: RunEvent): Turn | undefined {
  switch (event.type) {
    case "progress":
      return progressTurn(event);
    case "interrupt":
      if (event.kind === "ask") return { speaker: "Question", tone: "warn", text: textOf(event.question) };
      if (event.kind === "approve") return { speaker: "Request", tone: "warn", text: textOf(event.request) };
      return { speaker: "Interrupt", tone: "warn", text: textOf(event.payload) };
    case "responded":
      return { speaker: "Answer", tone: "accent", text: answerText(event) };
    case "error":
      return { speaker: "Error", tone: "bad", text: textOf(event.reason) };
    default:
      return undefined;
  }
}

function progressTurn({ kind, payload }: ProgressEvent): Turn | undefined {
  const fields = fieldsOf(payload);
  const isSubagent = typeof fields.parentToolUseId === "string";
  const tool = `${textOf(fields.name)}${isSubagent ? " (sub-agent)" : ""}`;
  switch (kind) {
    case "usage":
      return undefined;
    case "agent-message":
      return { speaker: isSubagent ? "Sub-agent" : "Agent", tone: "plain", text: textOf(fields.text ?? payload) };
    case "tool-call":
      return { speaker: "Tool call", tone: "plain", title: tool, text: textOf(fields.input) };
    case "tool-result": {
      const result = { title: tool, text: textOf(fields.text ?? fields.content) };
      return fields.isError === true
        ? { speaker: "Tool error", tone: "bad", ...result }
        : { speaker: "Result", tone: "plain", ...result };
    }
    case "checkrein-decision": {
      const text = `${[fields.kind, fields.ruleId].filter(Boolean).map(textOf).join(" ")}: ${textOf(fields.text)}`;
      return { speaker: "checkrein", tone: fields.kind === "stop-pass" ? "good" : "bad", text };
    }
    default:
      return { speaker: "Event", tone: "plain", title: textOf(kind), text: textOf(fields.text ?? payload) };
  }
}

function answerText(answer: Answer): string {
  if (answer.kind === "ask") return textOf(answer.text);
  if (answer.kind === "custom") return textOf(answer.payload);
  return `${answer.approved ? "Approved" : "Denied"}${answer.reason ? `: ${answer.reason}` : ""}`;
}
