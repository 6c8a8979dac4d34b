// The sheet of one attempt.
import path from "node:path";
import { clip, formatDuration } from "@checkrein/contracts";
import { facts, markup, notice, type Content } from "@checkrein/page";
import { readArtifactIndex, readCase, readEvents } from "../../records/index.js";
import type { StoredRun } from "../../types/records.js";
import { orFault, problemsOf, runOf, type Attempt, type ReportOptions } from "../attempts.js";
import { amount, dollars } from "../figures.js";
import { assertionsOf } from "./assertions.js";
import { fileDiffsOf } from "./file-diffs.js";
import { SIGNS } from "./signs.js";
import { transcriptOf } from "./transcript.js";

const MOST_PROBLEM = 400;

/** `room` is about how many characters of the agent's, the judge's and the files' text it may hold. */
export function attemptBody(folder: string, attempt: Attempt, room: number, options: ReportOptions): Content {
  const run = runOf(folder, attempt, options);
  const problems = attempt.outcome === "passed" && !(run instanceof Error) ? [] : problemsOf(attempt, run);
  const why = notice(
    SIGNS[attempt.outcome ?? "pending"].tone,
    problems.slice(0, 2).map((problem) => clip(problem, MOST_PROBLEM)),
  );
  if (run === undefined || run instanceof Error) return why;

  const { dir, record, grading } = run;
  const wasCollected = record.operationalFailure === undefined || record.artifacts.count > 0;
  // Not its whole path, since a report gets shared.
  const name = attempt.runDir?.replace(/^(\.\.?([\\/]|$))+/, "") || path.basename(dir);
  const assertions = grading?.assertions ?? [];
  return [
    factsOf(run),
    why,
    assertions.length > 0 && part("Assertions", () => assertionsOf(assertions, room * 0.35)),
    part("Transcript", () => transcriptOf(readCase(dir).prompt, readEvents(dir), room * 0.4)),
    wasCollected && part("Files", () => fileDiffsOf(dir, readArtifactIndex(dir), room * 0.25)),
    markup`<h3>Whole record</h3><code>${name}</code>`,
  ];
}

function part(title: string, render: () => Content): Content {
  const body = orFault(render);
  return [markup`<h3>${title}</h3>`, body instanceof Error ? notice("warn", [clip(body.message, MOST_PROBLEM)]) : body];
}

function factsOf({ record, grading }: StoredRun): Content {
  const { driver, usage, cost, phaseDurationMs, toolOutcomes, governance } = record;
  const score = grading?.caseScore ?? undefined;
  return facts({
    Agent: clip([driver.name, driver.model].filter(Boolean).join(", "), 80),
    Exit: record.exitReason,
    Score: score === undefined ? undefined : amount(score),
    Time: phaseDurationMs.agent === undefined ? undefined : formatDuration(phaseDurationMs.agent),
    Tokens: usage.agent && `${amount(usage.agent.input)} in, ${amount(usage.agent.output)} out`,
    Cost: cost && `${dollars(cost.usd)}${cost.isEstimate ? " (estimate)" : ""}`,
    "Tool calls": `${toolOutcomes.total}${toolOutcomes.failed > 0 ? `, ${toolOutcomes.failed} failed` : ""}`,
    Denials: governance && String(governance.denials),
    "Stops blocked": governance && String(governance.stopBlocks),
  });
}
