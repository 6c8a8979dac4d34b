// The checks that answer recurrences.
import path from "node:path";
import { faultAt, fields, parseJsonc, parseJsoncTree } from "@checkrein/contracts/schema";
import { readExactFile } from "@checkrein/workspace";
import * as z from "zod/mini";
import { RECURRENCE_FILE } from "../layout.js";

export interface RecurrenceCheck {
  /** With no patterns. A class may be in any spelling, and the rest is exact. */
  identity: string;
  /** A shell command, run from the project root. */
  command: string;
  /** The default is 0. */
  expectExit?: number;
  why?: string;
}

function manifestSchema(): z.ZodMiniType<{ checks: RecurrenceCheck[] }> {
  const AN_IDENTITY = 'an identity such as "written|missing-locale-key"';
  const A_COMMAND = 'a shell command such as "npm run i18n:verify"';
  const AN_EXIT = "a whole number from 0 to 255";
  const check = fields({
    identity: z.string(AN_IDENTITY).check(z.regex(/^[^]+\|[^]+$/, AN_IDENTITY)),
    command: z.string(A_COMMAND).check(z.refine((text) => text.trim() !== "" && !text.includes("\0"), A_COMMAND)),
    expectExit: z.optional(z.int(AN_EXIT).check(z.gte(0, AN_EXIT), z.lte(255, AN_EXIT))),
    why: z.optional(z.string("text")),
  });
  return fields({
    $schema: z.optional(z.string("a path or URL")),
    version: z.optional(z.literal(1, "1 (a higher one needs a newer checkrein)")),
    checks: z.array(check, "a list of checks"),
  });
}

export function parseChecks(text: string): RecurrenceCheck[] {
  const file = { name: RECURRENCE_FILE, text };
  if (!parseJsoncTree(file)) throw faultAt(file, 0, 'the file is empty. Delete it, or write { "checks": [] } in it.');
  return parseJsonc(file, manifestSchema()).checks;
}

/** Undefined if there is no manifest. Throws, with the line, for one that is malformed. */
export function readRecurrenceChecks(root: string): RecurrenceCheck[] | undefined {
  const text = readExactFile(path.join(root, RECURRENCE_FILE));
  return text === undefined ? undefined : parseChecks(text);
}
