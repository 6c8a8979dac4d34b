// The ledger: committed, append-only JSON lines, in which the latest row of each key wins.
import path from "node:path";
import { CEX_FILE, CheckreinError, LOCAL_FOLDER, badUsage, nearest } from "@checkrein/contracts";
import { makeIgnoredFolder, replaceFile, sha256, withLock } from "@checkrein/workspace";
import * as z from "zod/mini";
import { reasonSchema } from "../core/acceptances.js";
import { firstVersion, readWhole } from "../core/files.js";

export const LEDGER_FILE = CEX_FILE;
/** Drafts, and output that could not be read. */
const LOCAL_CEX_FOLDER = `${LOCAL_FOLDER}/cex`;

export const CEX_STATUSES = ["open", "pinned", "fixed", "retired", "superseded"] as const;

export interface Pin {
  file: string;
  testName: string;
  pinnedWhen?: string;
}

/** One line of the ledger. It may hold other fields, which are kept. */
export interface CexRow {
  [field: string]: unknown;
  cexId: string;
  dedupeKey: string;
  tool: string;
  status: (typeof CEX_STATUSES)[number];
  module?: string | null;
  title?: string | null;
  selector?: string | null;
  input?: string | null;
  assertion?: string | null;
  /** The text whose literals a pin must hold. */
  containment?: string | null;
  /** Another spelling of it, which will do as well. */
  containmentAlt?: string | null;
  seed?: number | string | null;
  replayPath?: string | null;
  headSha?: string | null;
  pin?: Pin | null;
  retire?: { reason: string; when?: string } | null;
}

export type PinnedRow = CexRow & { pin: Pin };

/** By `dedupeKey`, in the order that they were first seen. */
export type Ledger = ReadonlyMap<string, CexRow>;

export const cexIdOf = (dedupeKey: string): string => `cex_${sha256(dedupeKey).slice(0, 12)}`;

export const idsIn = (text: string): string[] => text.match(/cex_[\da-f]{12}/g) ?? [];

export const isPinned = (row: CexRow): row is PinnedRow => row.status === "pinned" || row.status === "fixed";

function rowSchema(): z.ZodMiniType<CexRow> {
  const text = z.string("text");
  const maybeText = z.nullish(text);
  const anId = 'an id such as "cex_96267709d3ab"';
  const shape = {
    version: z.optional(firstVersion()),
    cexId: z.string(anId).check(z.regex(/^cex_[\da-f]{12}$/, anId)),
    dedupeKey: text,
    tool: text,
    status: z.enum(CEX_STATUSES, `one of ${CEX_STATUSES.join(", ")}`),
    module: maybeText,
    title: maybeText,
    selector: maybeText,
    input: maybeText,
    assertion: maybeText,
    containment: maybeText,
    containmentAlt: maybeText,
    seed: z.nullish(z.union([z.number(), text], "a number")),
    replayPath: maybeText,
    headSha: maybeText,
    pin: z.nullish(z.looseObject({ file: text, testName: text, pinnedWhen: z.optional(text) }, "an object")),
    retire: z.nullish(z.looseObject({ reason: reasonSchema(), when: z.optional(text) }, "an object")),
  };
  return z.looseObject(shape, "an object").check(
    z.refine((row) => !!row.pin || !isPinned(row), { path: ["pin"], error: "given for a pinned row" }),
    z.refine((row) => !!row.retire || row.status !== "retired", { path: ["retire"], error: "given for a retired row" }),
  );
}

export function parseLedger(text: string): Ledger {
  const schema = rowSchema();
  const ledger = new Map<string, CexRow>();
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const row = parseRow(line.trim(), schema);
    if (typeof row !== "string") ledger.set(row.dedupeKey, row);
    else throw new CheckreinError("CHECKREIN_BAD_FILE", `${LEDGER_FILE}:${index + 1}: ${row}`);
  }
  return ledger;
}

/** The row, or what is wrong with the line. */
function parseRow(line: string, schema: z.ZodMiniType<CexRow>): CexRow | string {
  const fix = "Correct the line, or restore it from git.";
  if (/^[<=>|]{7}/.test(line)) return "this is a conflict marker. Keep the rows of both sides, and delete the markers.";
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return `this line is not valid JSON. ${fix}`;
  }
  const [issue] = schema.safeParse(data).error?.issues ?? [];
  // The schema's copy would have its fields in another order, which makes a row hard to compare with the one before.
  if (!issue) return data as CexRow;
  return `${issue.path.length > 0 ? `"${issue.path.join(".")}"` : "a row"} must be ${issue.message}. ${fix}`;
}

export function readLedger(root: string): Ledger {
  return parseLedger(readWhole(path.join(root, LEDGER_FILE)) ?? "");
}

export function rowNamed(ledger: Ledger, id: string): CexRow {
  const rows = [...ledger.values()];
  const row = rows.find(({ cexId }) => cexId === id);
  if (row) return row;
  const likeliest = nearest(
    id,
    rows.map(({ cexId }) => cexId),
  );
  const hint = likeliest ? `Did you mean ${likeliest}? \`checkrein cex list\` shows them all.` : "It is empty.";
  throw badUsage(`${id} is not in the ledger. ${hint}`);
}

/** Appends the rows that `choose` makes of the ledger as it is then. A kill leaves all of them there, or none. */
export function appendRows(root: string, choose: (ledger: Ledger) => CexRow[]): Promise<CexRow[]> {
  const file = path.join(root, LEDGER_FILE);
  return withLock(path.join(makeIgnoredFolder(path.join(root, LOCAL_FOLDER)), "cex.lock"), () => {
    const text = readWhole(file) ?? "";
    const rows = choose(parseLedger(text)).map((row) => ({ version: 1, ...row }));
    const end = text.includes("\r\n") ? "\r\n" : "\n";
    const added = rows.map((row) => JSON.stringify(row) + end).join("");
    if (added) replaceFile(file, text + (text === "" || text.endsWith("\n") ? "" : end) + added);
    return Promise.resolve(rows);
  });
}

/** Appends a later row for one counterexample. */
export async function updateRow(root: string, id: string, update: (row: CexRow) => CexRow): Promise<CexRow> {
  await appendRows(root, (ledger) => [update(rowNamed(ledger, id))]);
  return rowNamed(readLedger(root), id);
}

/** Writes a file that git ignores, and returns its path from the root. */
export function keepLocally(root: string, name: string, text: string): string {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  replaceFile(path.join(root, LOCAL_CEX_FOLDER, name), text);
  return `${LOCAL_CEX_FOLDER}/${name}`;
}
