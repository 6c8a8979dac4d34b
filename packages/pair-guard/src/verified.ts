// Which pairs were seen to bite in this clone, and on what bytes.
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { RecordFolder, makeIgnoredFolder, sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { sideMatcher } from "./globs.js";
import { hashFiles } from "./hash.js";
import type { Pair } from "./manifest.js";

export type Standing = "proven" | "failed" | "stale" | "never verified";

interface Verification {
  isProven: boolean;
  sha: string;
}

const format = recordFormat<Verification>(1, () => z.object({ isProven: z.boolean(), sha: z.string() }));
/** What this clone keeps about a pair goes by this name, under the local folder. */
export const nameOf = ({ id }: Pair): string => `pairs/${sha256(id).slice(0, 16)}`;

/** Of the entry, less its prose, and of the files of both sides among `paths`. */
export async function shaOf(pair: Pair, root: string, paths: readonly string[]): Promise<string> {
  const files = paths.filter(sideMatcher([...pair.source, ...pair.mirror]));
  return sha256(JSON.stringify({ ...pair, why: undefined }) + (await hashFiles(root, files)));
}

export function recordVerification(pair: Pair, root: string, verification: Verification): void {
  new RecordFolder(makeIgnoredFolder(path.join(root, LOCAL_FOLDER))).write(nameOf(pair), format, verification);
}

export async function standingOf(pair: Pair, root: string, paths: readonly string[]): Promise<Standing> {
  const last = new RecordFolder(path.join(root, LOCAL_FOLDER)).read(nameOf(pair), format);
  if (!last) return "never verified";
  return last.sha !== (await shaOf(pair, root, paths)) ? "stale" : last.isProven ? "proven" : "failed";
}
