// .checkrein/waivers.json
import path from "node:path";
import { PROJECT_FOLDER, badUsage } from "@checkrein/contracts";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { readTextFile } from "@checkrein/workspace";
import * as z from "zod/mini";

export const WAIVERS_FILE = `${PROJECT_FOLDER}/waivers.json`;

export interface Waiver {
  /** A finding's id. `<kind>:<file>` covers every finding of that kind in the file. */
  id: string;
  reason: string;
  /** What was checked out when it was written. Once committed, it holds only until the file changes from there. */
  commit?: string;
}

const SHORTEST_REASON = 10;
export const FINDING_ID = /^[a-z][a-z-]*:[^:]/;
const AN_ID = 'a finding\'s id, such as "test:src/cart.test.ts"';
const A_REASON = `a reason of ${SHORTEST_REASON} characters or more`;

const fileSchema = fields({
  version: z.literal(1, "1 (a higher one needs a newer checkrein)"),
  waivers: z.array(
    fields({
      id: z.string(AN_ID).check(z.regex(FINDING_ID, AN_ID)),
      reason: z.string(A_REASON).check(z.refine((text) => text.trim().length >= SHORTEST_REASON, A_REASON)),
      commit: z.optional(z.string("a commit id").check(z.regex(/^[0-9a-f]+$/, "a commit id"))),
    }),
    "a list",
  ),
});

export function parseWaivers(text: string | undefined): Waiver[] {
  return text === undefined ? [] : parseJsonc({ name: WAIVERS_FILE, text }, fileSchema).waivers;
}

/** Throws, naming the line, if they cannot be read. */
export function readWaivers(root: string): Waiver[] {
  return parseWaivers(readTextFile(path.join(root, WAIVERS_FILE)));
}

/** The file's text with these waivers in it, sorted so that branches merge. Each replaces an older one of its id. */
export function addWaivers(text: string | undefined, added: readonly Waiver[], indent = "  "): string {
  for (const { id, reason } of added) {
    if (!FINDING_ID.test(id)) throw badUsage(`"${id}" is not ${AN_ID}. \`checkrein done\` shows the ids.`);
    if (reason.trim().length < SHORTEST_REASON) throw badUsage(`A waiver needs ${A_REASON}.`);
  }
  const byId = new Map([...parseWaivers(text), ...added].map((waiver) => [waiver.id, waiver]));
  const waivers = [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return `${JSON.stringify({ version: 1, waivers }, null, indent)}\n`;
}

/** An id may end in `@` and a hash of one wording. A waiver without that part covers every wording. */
export function covers({ id }: Waiver, findingId: string): boolean {
  return findingId === id || findingId.startsWith(`${id}:`) || findingId.replace(/@[\da-f]+$/, "") === id;
}

/** The file that an id is about. */
export function fileOf(id: string): string {
  return id.split(":")[1] ?? "";
}

export function keyOf({ id, reason, commit }: Waiver): string {
  return JSON.stringify([id, reason, commit]);
}
