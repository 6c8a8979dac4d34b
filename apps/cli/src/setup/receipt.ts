// What `init` added to a project, so that `uninstall` takes out that and nothing else, in any clone.
import path from "node:path";
import { PROJECT_FOLDER } from "@checkrein/contracts";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { readTextFile, sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { editTo, indentOf, type Edit } from "./edits.js";

export const RECEIPT_FILE = `${PROJECT_FOLDER}/setup.json`;

const receiptSchema = fields({
  version: z.literal(1, "1 (a higher one needs a newer checkrein)"),
  /** The hash of the config, if `init` wrote it. */
  config: z.optional(z.string("a hash")),
  hosts: z.record(
    z.string(),
    fields({
      /** The outermost folder that `init` made for its files. */
      madeFolder: z.optional(z.string("a path")),
      displaced: z.record(z.string(), z.nullable(z.string("text or null")), "an object"),
      /** The hash of each file that `init --skills` placed, by its path. */
      skills: z.optional(z.record(z.string(), z.string("a hash"), "an object")),
    }),
    "an object",
  ),
});
export type Receipt = z.infer<typeof receiptSchema>;
export type HostReceipt = Receipt["hosts"][string];

export function readReceipt(root: string): Receipt {
  const text = readTextFile(path.join(root, RECEIPT_FILE));
  return text === undefined ? { version: 1, hosts: {} } : parseJsonc({ name: RECEIPT_FILE, text }, receiptSchema);
}

export function receiptEdit(root: string, { version, config, hosts }: Receipt): Edit[] {
  const receipt = { version, config, hosts };
  // A formatter may have laid the file out its own way.
  if (JSON.stringify(receipt) === JSON.stringify(readReceipt(root))) return [];
  return editTo(
    root,
    RECEIPT_FILE,
    `${JSON.stringify(receipt, null, indentOf(root))}\n`,
    "what init added, for uninstall",
  );
}

export function configHash(text: string): string {
  return sha256(text.replace(/\s/g, "")).slice(0, 16);
}
