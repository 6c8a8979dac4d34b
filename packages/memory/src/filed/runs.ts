// What memory reads of a campaign run's record.
import path from "node:path";
import { RUNS_FOLDER } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { parseVersioned, readTextFile } from "@checkrein/workspace";
import * as z from "zod/mini";
import { LARGEST_STORE_MIB } from "../layout.js";

export interface RunRecord {
  runId: string;
  /** ISO 8601. */
  when: string;
  summary: {
    campaign?: string;
    /** The lessons to file, each yet to be checked. */
    memory?: unknown[];
    /** By the id of each decision that the run made. */
    decisions?: Record<string, unknown>;
  };
}

const format = recordFormat<RunRecord>(1, () =>
  z.object({
    runId: z.string(),
    when: z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text)))),
    summary: z.object({
      campaign: z.optional(z.string()),
      memory: z.optional(z.array(z.unknown())),
      decisions: z.optional(z.record(z.string(), z.unknown())),
    }),
  }),
);

/** Undefined if there is no such record, or it is damaged. */
export function readRun(root: string, runId: string): RunRecord | undefined {
  if (/[/\\\0]/.test(runId)) return undefined;
  const file = path.join(root, RUNS_FOLDER, `${runId}.json`);
  const record = parseVersioned(readTextFile(file, LARGEST_STORE_MIB) ?? "", format, file);
  return record?.runId === runId ? record : undefined;
}
