// A row for each session, and the sheet with its timeline that the row opens.
import { clip, showControls } from "@checkrein/contracts";
import {
  amount,
  badge,
  ends,
  facts,
  fairLength,
  figureCell,
  mark,
  markup,
  section,
  sheet,
  tablePanel,
} from "@checkrein/page";
import type { Content, Markup, Sign } from "@checkrein/page";
import { countEvents } from "../gather/timelines.js";
import type { EventKind, Report, SessionTimeline, TimelineEvent } from "../types.js";
import { counted, emptyState, leftOut, minuteOf, prose, quoted, timeOf } from "./words.js";

/** So that the page opens at once, however long the log is. */
const ROOM = { sessions: 200, events: 5000, eventsOfOne: 600, marks: 14 };

const SIGNS: Record<EventKind, Sign> = {
  blocked: { tone: "bad", symbol: "⊘", label: "blocked" },
  asked: { tone: "warn", symbol: "?", label: "asked" },
  approved: { tone: "plain", symbol: "→", label: "approved" },
  note: { tone: "plain", symbol: "i", label: "note" },
  "check-failed": { tone: "warn", symbol: "✕", label: "failed after an edit" },
  "sent-back": { tone: "bad", symbol: "←", label: "sent back" },
  waiver: { tone: "warn", symbol: "W", label: "waiver" },
  done: { tone: "good", symbol: "✓", label: "DONE" },
  "not-done": { tone: "bad", symbol: "✕", label: "NOT DONE" },
  "not-verified": { tone: "warn", symbol: "!", label: "NOT VERIFIED" },
};
const VERDICTS: readonly EventKind[] = ["done", "not-done", "not-verified", "sent-back"];
const COLUMNS = { header: ["Session", "Last event", "Timeline", "Refusals", "Waivers", "Last stop"], figures: [3, 4] };

export function sessionsSection(report: Report): Content {
  const { sessions } = report;
  if (sessions.length === 0) {
    const text =
      "No refusal or verdict has been logged. If agents have worked here, `checkrein doctor` shows whether the hooks fire.";
    return section("Sessions", emptyState(report, text));
  }
  const shown = sessions.slice(0, ROOM.sessions);
  const most = Math.min(
    ROOM.eventsOfOne,
    fairLength(
      shown.map(({ events }) => events),
      ROOM.events,
    ),
  );
  const legend = Object.values(SIGNS).map((sign) => markup`<span>${mark(sign)} ${sign.label}</span>`);
  const body = [
    markup`<div class="long sessions">${tablePanel(COLUMNS, shown.map(rowOf), markup`<p data-no-match hidden>No session matches.</p>`)}</div>`,
    leftOut(sessions.length, shown.length, "session"),
    markup`<div class="legend">${legend}<span>Arrow keys move, and Enter opens one.</span></div>`,
  ];
  const filter = markup`<input type="search" data-filter placeholder="Filter sessions" aria-label="Filter sessions">`;
  return [section("Sessions", body, filter), shown.map((session, index) => sheetOf(session, index, most))];
}

function nameOf({ id }: SessionTimeline): string {
  if (id === null) return "In a terminal";
  // The end, as some hosts' ids start with the time.
  return /^[\da-f-]{36}$/.test(id) ? `…${id.slice(-8)}` : clip(id, 24) || "No id";
}

function rowOf(session: SessionTimeline, index: number): Markup {
  const { id, host = "", lastAt, events } = session;
  const { blocked, asked, waiver } = countEvents(events);
  const verdict = events.findLast(({ kind }) => VERDICTS.includes(kind));
  const words = new Set([
    id ?? "",
    host,
    minuteOf(lastAt),
    ...events.flatMap(({ kind, ruleId }) => [SIGNS[kind].label, ruleId ?? ""]),
  ]);
  const earlier = events.length - ROOM.marks;
  const marks = events.slice(-ROOM.marks).map(({ kind }) => mark(SIGNS[kind]));
  return markup`<tr data-words="${[...words].join(" ").slice(0, 4000)}">${[
    markup`<th scope="row"><button class="link" data-sheet="session-${index}" tabindex="-1">${nameOf(session)}</button> <small>${clip(host, 24)}</small></th>`,
    markup`<td class="time">${minuteOf(lastAt)}</td>`,
    markup`<td><div class="marks">${earlier > 0 && markup`<small>${amount(earlier)} earlier</small>`}${marks}</div></td>`,
    [blocked + asked, waiver].map((total) => figureCell(amount(total))),
    markup`<td>${verdict ? badge(SIGNS[verdict.kind].tone, SIGNS[verdict.kind].label) : markup`<small>not judged</small>`}</td>`,
  ]}</tr>`;
}

function sheetOf(session: SessionTimeline, index: number, most: number): Markup {
  const { id, host, firstAt, lastAt, events } = session;
  const counts = new Map(Object.entries(countEvents(events)));
  const totals = Object.entries(SIGNS).flatMap(([kind, { label }]) =>
    counts.get(kind) ? `${label} ${amount(counts.get(kind) ?? 0)}` : [],
  );
  const { first, cut, last } = ends(events, most);
  const gap = `${counted(cut, "event")} not shown. \`checkrein report --json\` has them all.`;
  return sheet(`session-${index}`, id === null ? nameOf(session) : markup`Session ${quoted(id, 200)}`, [
    facts({
      Host: host && clip(host, 100),
      "First event": timeOf(firstAt),
      "Last event": timeOf(lastAt),
      "In all": totals.join(", "),
    }),
    cut > 0 ? [timelineOf(first), markup`<p class="cut">${prose(gap)}</p>`, timelineOf(last)] : timelineOf(events),
  ]);
}

function timelineOf(events: readonly TimelineEvent[]): Content {
  const items = events.map(({ at, kind, title, call, detail, ruleId, isOverridden }) => {
    const tags = [
      ruleId !== undefined && markup` <code>${quoted(ruleId, 100)}</code>`,
      isOverridden && markup` ${badge("plain", "overridden")}`,
    ];
    const body = [
      markup`<b>${kind === "waiver" && "Waived: "}${quoted(title)}</b>${tags}`,
      call !== undefined && markup`<pre>${quoted(showControls(call))}</pre>`,
      detail !== undefined && markup`<p>${prose(detail)}</p>`,
    ];
    return markup`<li><time>${timeOf(at).replace(/^\d{4}-/, "")}</time>${mark(SIGNS[kind])}<div>${body}</div></li>`;
  });
  return markup`<ol class="timeline">${items}</ol>`;
}
