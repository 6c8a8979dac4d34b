import type { Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import * as z from "zod/mini";

/** What the gate last said in a worktree, in any session. */
export interface LastVerdict {
  /** `running` is stored first, so that a gate that is killed leaves no old pass looking current. */
  status: "running" | "pass" | "fail" | "unverified";
  /** Epoch milliseconds. */
  at: number;
  /** What was red, in a few lines. */
  summary?: string;
  /** The failures in the checks' own words. */
  report?: string;
  /** How many times in a row the agent had been sent back, and the cap. */
  blocks?: { used: number; most: number };
}

const NAME = "last-verdict";
const format = recordFormat<LastVerdict>(1, () =>
  z.object({
    status: z.enum(["running", "pass", "fail", "unverified"]),
    at: z.number(),
    summary: z.optional(z.string()),
    report: z.optional(z.string()),
    blocks: z.optional(z.object({ used: z.number(), most: z.number() })),
  }),
);

export function readLastVerdict(project: Records): LastVerdict | undefined {
  return project.read(NAME, format);
}

export function storeLastVerdict(project: Records, verdict: LastVerdict): void {
  project.write(NAME, format, verdict);
}
