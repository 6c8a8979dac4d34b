import path from "node:path";
import { PROJECT_FOLDER, badUsage, isExpectedError } from "@checkrein/contracts";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { readExactFile, readTextFile } from "@checkrein/workspace";
import * as z from "zod/mini";
import { RULE_IDS, type RuleId } from "./rules/index.js";

export interface AllowEntry {
  /** Relative to the project's root. */
  path: string;
  rule: RuleId;
  /** Any part of the line. */
  text: string;
}

const DEFAULT_FILE = `${PROJECT_FOLDER}/prompt-audit.json`;

const filled = (what: string): z.ZodMiniString<string> => z.string(what).check(z.regex(/\S/, what));

const allowlistSchema = fields({
  version: z.optional(z.literal(1, "1 (a higher one needs a newer checkrein)")),
  allow: z.array(
    // Other keys are the user's notes. All three of ours are required, so a misspelt one is still caught.
    z.object(
      {
        path: filled("a file's path from the project's root"),
        rule: z.enum(RULE_IDS, `one of ${RULE_IDS.join(", ")}`),
        text: filled("a part of the line to allow"),
      },
      "an object with a path, a rule and a text",
    ),
    "a list",
  ),
});

/** Throws, with the line, for a list that is malformed. */
export function parseAllowlist(text: string, name: string = DEFAULT_FILE): AllowEntry[] {
  return parseJsonc({ name, text }, allowlistSchema).allow;
}

/** A list with any fault has no entries. Throws if it is over the size limit, or is `named` and does not exist. */
export function readAllowlist(root: string, named?: string): { entries: AllowEntry[]; fault?: string } {
  const name = named ?? DEFAULT_FILE;
  const file = path.resolve(root, name);
  if (readTextFile(file) === undefined) {
    if (named === undefined) return { entries: [] };
    throw badUsage(`The allowlist ${name} does not exist. Correct the path, or leave it out.`);
  }
  try {
    return { entries: parseAllowlist(readExactFile(file) ?? "", name) };
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return { entries: [], fault: error.message };
  }
}
