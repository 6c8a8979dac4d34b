// The files that a session is known to have made: a call named each, and it was not there before but was afterwards.
import fs from "node:fs";
import path from "node:path";
import type { Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import type { Effects } from "@checkrein/policy-core";
import { fingerprint, statIfPresent, tolerateFileErrors } from "@checkrein/workspace";
import * as z from "zod/mini";
import { stampOf } from "../extensions/build.js";

const createdFormat = recordFormat(1, () => z.object({ file: z.string(), stamp: z.string() }));
const recordName = (file: string): string => `created/${fingerprint(file)}`;

/** False once anything else has changed the file, since it may then hold a person's work. */
export function isSessionFile(file: string, session: Records): boolean {
  const created = session.read(recordName(file), createdFormat);
  return created?.file === file && created.stamp === stampOf(file);
}

/** Before a call: the files in the project that will hold nothing but the session's work once it has run. */
export function filesToClaim(effects: readonly Effects[], root: string, session: Records): string[] {
  // A new name may be where somebody's file is moved to.
  if (effects.some(({ deletes }) => deletes.length > 0)) return [];
  const isNew = (file: string): boolean => tolerateFileErrors(() => !statIfPresent(file, fs.lstatSync)) ?? false;
  return effects
    .flatMap(({ overwrites }) => overwrites)
    .filter(({ host, isPattern, isPartlyUnknown }) => host === undefined && !isPattern && !isPartlyUnknown)
    .map((effect) => effect.path)
    .filter((file) => file.startsWith(root + path.sep) && (isNew(file) || isSessionFile(file, session)));
}

/** After that call. */
export function claimFiles(files: readonly string[], session: Records): void {
  for (const file of files) {
    const stamp = stampOf(file);
    if (stamp !== "") session.write(recordName(file), createdFormat, { file, stamp });
  }
}
