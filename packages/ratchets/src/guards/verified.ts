// Which guards were seen to bite on this machine, and on what text.
import path from "node:path";
import { LOCAL_FOLDER, type RatchetContext } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { RecordFolder, makeIgnoredFolder, sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { readThrough } from "./faults.js";
import type { Guard } from "./files.js";

interface Verification {
  id: string;
  isProven: boolean;
  /** Of the entry and both its files. */
  sha: string;
}

const format = recordFormat<Verification>(1, () =>
  z.object({ id: z.string(), isProven: z.boolean(), sha: z.string() }),
);
const nameOf = ({ id }: Guard): string => `guards/${sha256(id).slice(0, 16)}`;

export function shaOf({ guard, proof, mutation, expect, run }: Guard, context: RatchetContext): string {
  const texts = [guard, proof].map(({ file }) => readThrough(context, file));
  return sha256(JSON.stringify([guard, proof, mutation, expect, run, texts]));
}

export function recordVerification(guard: Guard, result: Omit<Verification, "id">, root: string): void {
  new RecordFolder(makeIgnoredFolder(path.join(root, LOCAL_FOLDER))).write(nameOf(guard), format, {
    id: guard.id,
    ...result,
  });
}

export function standingOf(guard: Guard, context: RatchetContext): "proven" | "failed" | "changed" | "never verified" {
  const last = new RecordFolder(path.join(context.root, LOCAL_FOLDER)).read(nameOf(guard), format);
  if (!last) return "never verified";
  return last.sha !== shaOf(guard, context) ? "changed" : last.isProven ? "proven" : "failed";
}
