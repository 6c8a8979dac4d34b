// Ingests what the gate's own checks printed.
import { clip, listSome, type Finding, type Inspector, type ProjectContext } from "@checkrein/contracts";
import { ratchetContext } from "../core/context.js";
import { describeInert, ingestOutput, type IngestReport } from "./ingest.js";
import { LEDGER_FILE, type CexRow } from "./ledger.js";
import { plainOutput, streamsWith } from "./output.js";
import { soughtFor } from "./pins/judge.js";
import { TOOLS } from "./tools/index.js";

interface ChecksContext extends ProjectContext {
  checkResults: readonly { status: string; exit: number | null; output: string }[];
}

/** It only acts once a check has failed, and only makes notes, so it never changes a verdict. */
export const cexRecorder: Inspector<ChecksContext> = {
  name: "cex-recorder",
  async inspect(change, project) {
    const reports: IngestReport[] = [];
    for (const { status, exit, output } of project.checkResults) {
      if (status !== "fail" || exit === null) continue;
      const plain = plainOutput(output, project);
      for (const { name: tool, sign, pins } of TOOLS) {
        // Without a file in the tool's language, the project only quotes its output.
        const hasRun =
          streamsWith(sign, plain).length > 0 && (await change.current.list()).some((file) => pins.files.test(file));
        if (hasRun) reports.push(await ingestOutput(ratchetContext(change, project), { tool, output, exit }));
      }
    }
    return [...recordedNote(reports.flatMap(({ recorded }) => recorded)), ...reports.flatMap(troubles)];
  },
};

export function describeRow({ cexId, title, input, assertion }: CexRow): string {
  const what = input ?? assertion;
  return `${cexId} (${clip(title ?? "", 40)}${what ? `: ${clip(what, 40)}` : ""})`;
}

/** The next step for open rows, if any of them can be pinned. */
export function pinAdvice(rows: readonly CexRow[]): string {
  const row = rows.find((each) => soughtFor(each).length > 0);
  return row ? ` \`checkrein cex pin ${row.cexId}\` drafts a test that keeps it fixed.` : "";
}

function recordedNote(rows: CexRow[]): Finding[] {
  if (rows.length === 0) return [];
  const message = `${LEDGER_FILE} now records ${listSome(rows.map(describeRow), 2)}.${pinAdvice(rows)}`;
  return [
    {
      id: `cex:${LEDGER_FILE}`,
      category: "cex.recorded",
      status: "note",
      file: "",
      message,
      isForAgent: true,
      hasWritten: true,
    },
  ];
}

function troubles({ tool, inert, unread }: IngestReport): Finding[] {
  const note = (category: string, detail: string, message: string): Finding => ({
    id: `cex:${LEDGER_FILE}:${detail}`,
    category,
    status: "note",
    file: "",
    message,
  });
  const notes = inert.map((row) => {
    const { detail, fix } = describeInert(row);
    return { ...note("cex.inert", row.cexId, `PIN INERT: ${detail} ${fix}`), isForAgent: true };
  });
  if (!unread) return notes;
  const message = `INGEST-FAILED: the output of ${tool} is kept in ${unread.kept}, as ${unread.problem}.`;
  return [...notes, note("cex.unread", tool, message)];
}
