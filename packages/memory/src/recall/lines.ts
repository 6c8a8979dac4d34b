// Results as lines, for a person or an agent.
import { count } from "@checkrein/contracts";
import { ADVISORY, firstBytes, inert } from "../wording.js";
import { shorten } from "../written/rule.js";
import type { Found, Recalled } from "./search.js";

const MOST_BYTES = 4000;
/** With less, a line says too little to be of use. */
const FEWEST_LINE_BYTES = 200;
const FOOTER_BYTES = 280;
const ABSENT = {
  lexical: "word (needs a query)",
  identifier: "file (needs --files)",
  dense: "meaning (needs an embedder)",
  graph: "link (none to follow)",
};

/** At most 4,000 bytes, ending in what was left out and which legs were absent. */
export function formatRecall({ results, leftOut, absentLegs }: Found): string {
  const heading = `${ADVISORY}:`;
  const lines = resultLines(results, MOST_BYTES - heading.length - FOOTER_BYTES, { withSources: true });
  const reasons = [
    [leftOut.beyondK, "beyond --k"],
    [leftOut.similar, "too like a better one"],
    [leftOut.sameTag, "beyond three of one tag"],
    [results.length - lines.length, "with no room here, which --json shows"],
  ] as const;
  const omitted = reasons.flatMap(([amount, why]) => (amount > 0 ? `${amount} ${why}` : []));
  const footer = [
    results.length > 0 ? `${count(lines.length, "result")}.` : "Nothing in memory matches.",
    omitted.length > 0 && `Left out: ${omitted.join("; ")}.`,
    absentLegs.length > 0 && `Not searched by ${absentLegs.map((leg) => ABSENT[leg]).join(" or ")}.`,
  ];
  return [...(lines.length > 0 ? [heading, ...lines] : []), footer.filter(Boolean).join(" ")].join("\n");
}

/** One line for each of the first results, within `bytes` in all. A short line leaves its room to the later ones. */
export function resultLines(results: readonly Recalled[], bytes: number, { withSources = false } = {}): string[] {
  let left = bytes;
  const lines = results.map((result, index) => {
    const room = Math.max(FEWEST_LINE_BYTES, Math.floor(left / (results.length - index)) - 1);
    let line = lineFor(result, room, withSources);
    for (let most = room; Buffer.byteLength(line) > room && most > 20; most = Math.floor(most * 0.9))
      line = lineFor(result, most, withSources);
    left -= Buffer.byteLength(line) + 1;
    return line;
  });
  return firstBytes(lines, bytes);
}

function lineFor(result: Recalled, most: number, withSource: boolean): string {
  const { kind, text, when, source, status, tag, objection, runs, isStale } = result;
  const labels = [
    when?.slice(0, 10),
    kind === "filed" ? inert(tag ?? "", 40) : kind !== "written" && kind,
    status !== "surviving" && inert(status ?? "", 20),
    isStale && "stale: its file has changed since",
    runs > 1 && `learned ${runs} times`,
  ].filter(Boolean);
  const against =
    status === "killed" && objection ? ` Objection: ${inert(objection, Math.max(most / 2, most - text.length))}` : "";
  const said = shorten(text, Math.max(10, most - against.length));
  return `- ${labels.length > 0 ? `[${labels.join(", ")}] ` : ""}${said}${against}${withSource && source ? ` (${inert(source, 100)})` : ""}`;
}
