// A recorded run, for a terminal.
import { RUNS_FOLDER, clip, count } from "@checkrein/contracts";
import { asText, fieldOf, listOf } from "@checkrein/graph-compiler/engine";
import { LEDGER_FILE, caveatsOf, type RunRecord } from "@checkrein/graph-runner";
import { readInbox } from "@checkrein/inbox";
import { describeInboxItem } from "../reports/status.js";
import { oneLine, paint } from "../terminal.js";

const MOST_ITEMS = 20;

export function describeRun(root: string, record: RunRecord, more: readonly string[] = []): string {
  const { runId, outcome, nodesOk, nodesDead, findings, doneGate = {}, summary } = record;
  const isGreen = outcome === "COMPLETE" && !Object.values(doneGate).includes("fail");
  const spent =
    typeof summary.spent === "number" && summary.estimate
      ? `, ${summary.spent} tokens of an estimated ${summary.estimate.total}`
      : "";
  const counts = `${nodesOk} OK, ${nodesDead} dead, ${count(findings, "item")}; ${count(summary.spawned ?? 0, "call")}${spent}.`;
  const waiting = readInbox(root).open.filter(({ campaign }) => campaign === summary.campaign);
  const paragraphs = [
    describeItems(record),
    [
      `${paint(["bold", isGreen ? "green" : "red"], outcome)}: ${counts}`,
      ...caveatsOf(record).map((caveat) => `  ${clip(caveat, 200)}`),
      ...more,
      ...(summary.ledger?.length ? [`Commit and push ${LEDGER_FILE}, so that no other clone fires again.`] : []),
      paint("dim", `The whole result is in ${RUNS_FOLDER}/${runId}.json.`),
    ].join("\n"),
    ...waiting.map(describeInboxItem),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** The claims of the last node that has any. */
function describeItems({ summary: { results = {} } }: RunRecord): string {
  const claims = Object.values(results).map((result) =>
    listOf(result).filter((item) => typeof fieldOf(item, "claim") === "string"),
  );
  const items = claims.findLast(({ length }) => length > 0) ?? [];
  const lines = items.slice(0, MOST_ITEMS).map((item) => {
    const [severity, file, line, claim] = ["severity", "file", "line", "claim"].map((field) =>
      asText(fieldOf(item, field) ?? ""),
    );
    const place = [file, line].filter(Boolean).join(":");
    return clip(
      [severity, place, fieldOf(item, "unverified") === true && "(unverified)", claim].filter(Boolean).join("  "),
      300,
    );
  });
  return [...lines, ...(items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more`] : [])].join("\n");
}

/** A problem may end in lines to paste, such as a table's header. */
export function showProblems(problems: readonly string[]): void {
  for (const problem of problems) console.error(`checkrein: ${problem.split("\n").map(oneLine).join("\n  ")}`);
}
