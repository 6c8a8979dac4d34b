// What Claude Code keeps of a Workflow run. Reading that spares a model from typing the result out again.
import path from "node:path";
import { claudeCode } from "@checkrein/adapters-claude";
import { CheckreinError, clip } from "@checkrein/contracts";
import { asText, fieldOf } from "@checkrein/graph-compiler/engine";
import { listFolder, readTextFile, statIfPresent, userFolderOf } from "@checkrein/workspace";
import { readInput } from "../input.js";

export interface ForeignRun {
  summary: unknown;
  runId?: string;
  /** When it began, in epoch milliseconds. */
  since?: number;
}

const LARGEST_MIB = 256;

/** `source` is a Run ID, a file with the host's record or a bare summary, or nothing for standard input. */
export function readForeignRun(source: string | undefined): ForeignRun {
  const file =
    source === undefined || source === "-" || statIfPresent(source) || !/^wf_[\w-]+$/.test(source)
      ? source
      : findRecord(source);
  const large = file === undefined || file === "-" ? undefined : readTextFile(file, LARGEST_MIB);
  const { name, text } = large?.trim() ? { name: file ?? "", text: large } : readInput("summary", file);
  const data = parse(name, text);
  if (fieldOf(data, "campaign") !== undefined) return { summary: data };

  const [runId, status, since] = ["runId", "status", "startTime"].map((field) => fieldOf(data, field));
  if (status !== undefined && status !== "completed")
    throw new CheckreinError(
      "CHECKREIN_BAD_SUMMARY",
      `That run is ${clip(asText(status), 40)}, so it has no summary to record. ${clip(asText(fieldOf(data, "error") ?? ""), 300)}`.trim(),
    );
  return {
    summary: fieldOf(data, "result") ?? data,
    runId: typeof runId === "string" ? runId : undefined,
    since: typeof since === "number" ? since : undefined,
  };
}

function findRecord(runId: string): string {
  const projects = path.join(userFolderOf(claudeCode, process.env), "projects");
  const inside = (folder: string): string[] => listFolder(folder).map((name) => path.join(folder, name));
  const file = inside(projects)
    .flatMap(inside)
    .map((session) => path.join(session, "workflows", `${runId}.json`))
    .find((one) => statIfPresent(one));
  if (file) return file;
  throw new CheckreinError(
    "CHECKREIN_NO_RUN",
    `${claudeCode.name} has no record of ${runId} under ${projects}. It writes one when the run has finished.`,
  );
}

function parse(name: string, text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new CheckreinError(
      "CHECKREIN_BAD_SUMMARY",
      `${name} is not valid JSON, so nothing was recorded: ${error.message}`,
    );
  }
}
