// From a tool's output to rows of the ledger.
import path from "node:path";
import { PROJECT_FOLDER, badUsage, isExpectedError, nearest, type RatchetContext } from "@checkrein/contracts";
import { raiseInboxItem } from "@checkrein/inbox";
import { maskPlainSecrets, readTextFile, replaceFile, sha256, statIfPresent } from "@checkrein/workspace";
import { headOf } from "../core/commits.js";
import { appendRows, cexIdOf, idsIn, isPinned, keepLocally, readLedger, type CexRow } from "./ledger.js";
import { plainOutput, rawOutput, streamsWith } from "./output.js";
import { TOOLS, toolNamed } from "./tools/index.js";
import type { Failure, Reading, Tool } from "./tools/tool.js";

export interface IngestRequest {
  tool: string;
  output: string;
  /** The tool's exit code. */
  exit: number;
  /** The seed that it ran with, for a tool that does not print it. */
  seed?: number;
}

export interface IngestReport {
  tool: string;
  /** `NOTHING` is a green run, or a failure with no counterexample, such as a type error. */
  result: "RECORDED" | "KNOWN" | "PIN INERT" | "INGEST-FAILED" | "NOTHING";
  recorded: CexRow[];
  /** Found again, so no row was added. */
  known: CexRow[];
  /** Those of `known` that are pinned, and whose test let the failure by. */
  inert: CexRow[];
  /** Why the output could not be read in full, and the file that keeps it. */
  unread?: { problem: string; kept: string };
}

export function requireTool(name: string): Tool {
  const names = TOOLS.map((known) => known.name);
  const tool = toolNamed(name);
  if (tool) return tool;
  const message = `"${name}" is not one of ${names.join(", ")}. Did you mean "${nearest(name, names) ?? ""}"?`;
  throw badUsage(message);
}

/** Records each failing input that is new. What needs a person goes to the inbox too. */
export async function ingestOutput(context: RatchetContext, request: IngestRequest): Promise<IngestReport> {
  const { root } = context;
  const tool = requireTool(request.tool);
  const output = plainOutput(request.output, context);
  const { failures, problem } = await readOutput(tool, { output, exit: request.exit }, context);
  const unread = problem === undefined ? undefined : { problem, kept: keepUnread(root, tool, output, problem) };

  // A pin that fails is doing its job, and is no new counterexample.
  const fresh = failures.filter(({ selector }) => idsIn(selector).length === 0);
  const { recorded, known } = await record(fresh, { tool, output, seed: request.seed }, context);
  const inert = known.filter((row) => isPinned(row) && !showsFailed(row.cexId, output, failures));
  for (const row of inert) raiseInboxItem(root, { kind: "pin-inert", node: row.cexId, ...describeInert(row) });

  const found = recorded.length > 0 ? "RECORDED" : failures.length > 0 ? "KNOWN" : "NOTHING";
  const result = unread ? "INGEST-FAILED" : inert.length > 0 ? "PIN INERT" : found;
  return { tool: tool.name, result, recorded, known, inert, unread };
}

export function describeInert({ cexId, pin }: CexRow): { detail: string; fix: string; command: string } {
  const command = `checkrein cex pin ${cexId} --prove`;
  return {
    detail: `${cexId} was found again, and the test that pins it in ${pin?.file ?? ""} was not seen to fail.`,
    fix: `Make that test fail on this input, fix the code, then run \`${command}\`.`,
    command,
  };
}

/** Takes output that `plainOutput` has been over. The paths in it may start from any folder of the project. */
export async function readOutput(
  tool: Tool,
  { output, exit }: Pick<IngestRequest, "output" | "exit">,
  { root, change }: Pick<RatchetContext, "root" | "change">,
): Promise<Reading> {
  if (exit === 0) return { failures: [] };
  const files = await change.current.list();
  const read = (file: string): string | undefined => {
    const deeper = files.filter((other) => other.endsWith(`/${file}`));
    const places = [file, ...(deeper.length === 1 ? deeper : [])].map((place) => path.resolve(root, place));
    const found = places.find((place) => statIfPresent(place)?.isFile());
    return found && readUnlessHuge(found);
  };
  const streams = streamsWith(tool.sign, output);
  const readings = (streams.length > 0 ? streams : [output]).map((stream) => tool.read(stream, { exit, read }));
  return {
    failures: readings.flatMap(({ failures }) => failures),
    problem: readings.find(({ problem }) => problem)?.problem,
  };
}

/** A reader reports a file that it cannot have, and still records the rest. */
function readUnlessHuge(file: string): string | undefined {
  try {
    return readTextFile(file)?.replace(/^\uFEFF/, "");
  } catch (error) {
    if (isExpectedError(error)) return undefined;
    throw error;
  }
}

const FAILED_TEST = /\bFAIL(ED)?\b|^\s*(not ok|[✖×✕●]|\d+\)) |panicked at|Verification failed for/;
const CODE_FRAME = /^[\s>]*\d+ ?\|/;

/** Whether a run reports the test that is named after `id` as failed. */
export function showsFailed(id: string, output: string, failures: readonly Failure[]): boolean {
  const isFailed = (line: string): boolean => line.includes(id) && FAILED_TEST.test(line) && !CODE_FRAME.test(line);
  return failures.some(({ selector }) => selector.includes(id)) || output.split("\n").some(isFailed);
}

function keepUnread(root: string, { name }: Tool, output: string, problem: string): string {
  const kept = keepLocally(root, `${name}-${sha256(output).slice(0, 10)}.txt`, output);
  raiseInboxItem(root, {
    kind: "ingest-failed",
    node: name,
    detail: `The output of ${name} could not be read in full: ${problem}.`,
    fix: `Look in ${kept} for a counterexample that was not recorded.`,
  });
  return kept;
}

interface Origin {
  tool: Tool;
  output: string;
  seed: number | undefined;
}

async function record(
  failures: Failure[],
  origin: Origin,
  context: RatchetContext,
): Promise<Pick<IngestReport, "recorded" | "known">> {
  const { root } = context;
  if (failures.length === 0) return { recorded: [], known: [] };
  const seen = { firstSeen: new Date().toISOString(), headSha: await headOf(context) };
  const rows = new Map<string, CexRow>();
  for (const row of failures.map((failure) => ({ ...rowOf(failure, origin), ...seen }))) {
    if (!rows.has(row.dedupeKey)) rows.set(row.dedupeKey, row);
  }
  const recorded = await appendRows(root, (ledger) => {
    const added = [...rows.values()].filter(({ dedupeKey }) => !ledger.has(dedupeKey));
    const raw = added.length > 0 ? rawOutput(origin.output) : "";
    // These go first, so that a kill leaves no row without its output.
    for (const row of added) {
      const text = `${JSON.stringify({ version: 1, row, raw }, null, 2)}\n`;
      replaceFile(path.join(root, PROJECT_FOLDER, "cex", `${row.cexId}.json`), text);
    }
    return added;
  });
  for (const { dedupeKey } of recorded) rows.delete(dedupeKey);
  return { recorded, known: [...readLedger(root).values()].filter(({ dedupeKey }) => rows.has(dedupeKey)) };
}

function rowOf(failure: Failure, { tool, output, seed }: Origin): CexRow {
  const { module, title, selector, kind, input = null, containmentAlt, replayPath, shrinks } = failure;
  const assertion = failure.assertion === undefined ? null : maskPlainSecrets(failure.assertion);
  const dedupeKey = [tool.name, module, tool.isKeyedBySelector ? selector : title, input ?? assertion ?? ""].join("|");
  return {
    version: 1,
    cexId: cexIdOf(dedupeKey),
    dedupeKey,
    tool: tool.name,
    toolVersion: tool.version?.exec(output)?.[1] ?? null,
    module,
    title,
    selector,
    kind,
    input,
    inputForm: tool.inputForm,
    assertion,
    containment: failure.containment ?? input,
    containmentAlt,
    signature: failure.signature ?? (input === null ? "assertion" : "counterexample"),
    iterations: failure.iterations ?? null,
    seed: failure.seed ?? seed ?? null,
    replayPath,
    shrinks,
    status: "open",
  };
}
