// Recording a run, in the order in which a loss would hurt most. Each step can be repeated, and then adds nothing.
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CheckreinError, WORK_FILE, badUsage, describeError } from "@checkrein/contracts";
import { evidenceIn } from "@checkrein/graph-compiler/engine";
import { buildIndex, fileLessons } from "@checkrein/memory";
import { addEvidenceRow, editWorkFile, findWorkFile, parseWorkFile, recordDecision } from "@checkrein/work-file";
import { readTextFile } from "@checkrein/workspace";
import { noteEffects } from "../people/ledger.js";
import { updateParks } from "../people/parks.js";
import { checkCitations, type CitationScope } from "./citations.js";
import { evidenceRowFor } from "./evidence.js";
import { raiseMismatches, updateInbox } from "./inbox-items.js";
import { RUN_ID, readRun, writeRun, type RunRecord } from "./store.js";
import { answersIn, summarySchema, type StoredSummary } from "./summary.js";
import { judgeRun, type GivenVerdicts } from "./verdicts.js";

export interface RecordOptions extends CitationScope {
  runId: string;
  executor: string;
  /** The campaign's file, relative to the root, which gets the rows. The default is the project's work file. */
  file?: string;
  verdicts?: GivenVerdicts;
  /** Judges a complete run. It is called once all else is stored, as it is slow, but before the row that cites it. */
  doneGate?: () => Promise<RunRecord["doneGate"]>;
  now?: number;
}

export interface Recording {
  record: RunRecord;
  /** False if this very summary was on record already. */
  isNew: boolean;
  /** A sentence for each side step that failed. The others were still taken. */
  problems: string[];
}

/** A run that is resumed keeps its id, and its later summary replaces the earlier. Throws for a malformed summary. */
export async function recordRun(root: string, given: unknown, options: RecordOptions): Promise<Recording> {
  const { runId, executor, file = findWorkFile(root) ?? WORK_FILE, verdicts = {}, now = Date.now(), config } = options;
  if (!RUN_ID.test(runId)) throw badUsage(`"${runId}" is not a run id. Use letters, digits and . _ - only.`);
  const summary = toSummary(given);
  const problems: string[] = [];
  const attempt = async <Result>(what: string, step: () => Result | Promise<Result>): Promise<Result | undefined> => {
    try {
      return await step();
    } catch (error) {
      problems.push(`${what}: ${describeError(error)}`);
      return undefined;
    }
  };

  const effects = (summary.ledger ?? []).map((effect) => ({
    ...effect,
    campaign: summary.campaign,
    evidence: effect.result === undefined ? undefined : evidenceIn(effect.result),
  }));
  await attempt("The ledger was not written, so an effect could fire again", () =>
    noteEffects(root, effects, runId, now),
  );
  const earlier = readRun(root, runId);
  if (earlier && earlier.summary.campaign !== summary.campaign && executor !== earlier.executor)
    throw badUsage(`The run "${runId}" is on record for another campaign. Give this one an id of its own.`);
  let record = earlier && isDeepStrictEqual(earlier.summary, summary) ? earlier : undefined;
  let isNew = !record;
  if (!record) {
    await attempt("The parks were not stored", () => {
      updateParks(root, summary, { runId, file });
    });
    await attempt("The inbox was not updated", () => {
      updateInbox(root, summary, file, now);
    });
    const attestation =
      (await attempt("The citations were not checked", () => checkCitations(root, summary, options))) ?? null;
    if (attestation)
      await attempt("The inbox was not updated", () => {
        raiseMismatches(root, summary.campaign, attestation, now);
      });
    record = { runId, when: new Date(now).toISOString(), executor, ...judgeRun(summary, attestation, verdicts) };
    writeRun(root, record);
  }

  const decisions = decisionsOf(summary);
  if (summary.memory?.length) {
    const filing = await attempt("The lessons were not filed", () =>
      fileLessons(root, runId, { commit: config.memory?.commit }),
    );
    problems.push(...(filing?.problems ?? []));
  }
  for (const [id, decision] of isNew || !hasRow(root, file, record) ? decisions : [])
    await attempt(`The decision ${id} got no row`, () => recordDecision(root, decision, { id, now, workFile: file }));
  if (decisions.length > 0 || summary.memory?.length)
    await attempt("The recall index was not built", () => buildIndex(root));
  try {
    const doneGate = record.outcome === "COMPLETE" ? await options.doneGate?.() : undefined;
    if (doneGate && !isDeepStrictEqual(doneGate, record.doneGate)) {
      [record, isNew] = [{ ...record, doneGate }, true];
      writeRun(root, record);
    }
  } finally {
    const row = evidenceRowFor(record);
    if (isNew || !hasRow(root, file, record))
      await attempt("The run got no Evidence row", () =>
        editWorkFile(root, (text, name) => addEvidenceRow(text, row, name), file),
      );
  }
  return { record, isNew, problems };
}

function toSummary(given: unknown): StoredSummary {
  // Through JSON, so that it equals what a record reads back as.
  const parsed = summarySchema().safeParse(JSON.parse(JSON.stringify(given ?? null)));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 5)
    .map((issue) => `${issue.path.join(".") || "It"} must be ${issue.message}.`);
  throw new CheckreinError(
    "CHECKREIN_BAD_SUMMARY",
    `This is not a run's summary, so nothing was recorded. ${faults.join(" ")}`,
  );
}

/** Each once: under its `decides` id, or else its node's. */
function decisionsOf(summary: StoredSummary): [string, unknown][] {
  const named = Object.entries(summary.decisions ?? {}).filter(
    ([id]) => !Object.hasOwn(summary.decisionsImported ?? {}, id),
  );
  const unnamed = answersIn(summary).filter(
    ({ node, contract, answer }) =>
      contract === "DecisionV1" &&
      summary.results?.[node] === answer &&
      !named.some(([id, decision]) => id === node || isDeepStrictEqual(decision, answer)),
  );
  return [...named, ...unnamed.map(({ node, answer }): [string, unknown] => [node, answer])];
}

/** The Evidence row is the last step, so a run that has one lacks no other. */
function hasRow(root: string, file: string, { runId, outcome }: RunRecord): boolean {
  const rows = parseWorkFile(readTextFile(path.resolve(root, file)) ?? "")?.evidence ?? [];
  return rows.find(({ source }) => source === runId)?.outcome === outcome;
}
