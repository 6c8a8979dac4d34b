// An ack says that somebody read the other side and found it unaffected. It holds for those exact bytes.
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER, PROJECT_FOLDER, badUsage } from "@checkrein/contracts";
import { faultAtPath, fields, firstFormatList, parseJsonc } from "@checkrein/contracts/schema";
import { makeIgnoredFolder, readEditableFile, readTextFile, replaceFile, withLock } from "@checkrein/workspace";
import * as z from "zod/mini";
import type { Pair } from "./manifest.js";

export const ACKS_FILE = `${PROJECT_FOLDER}/pair-acks.json`;

const SHORTEST_WHY = 60;
const A_WHY = `a reason of ${SHORTEST_WHY} characters or more, which says what you read and why it is unaffected`;
const isReason = (why: string): boolean => Array.from(why.trim()).length >= SHORTEST_WHY;

export interface Ack {
  pair: string;
  source_sha: string;
  why: string;
}

export function parseAcks(text: string): Ack[] {
  const filled = z.string("text").check(z.regex(/\S/, "text that is not blank"));
  const ack = fields({ pair: filled, source_sha: filled, why: z.string(A_WHY).check(z.refine(isReason, A_WHY)) });
  return parseJsonc({ name: ACKS_FILE, text }, firstFormatList(ack, "a list of acks"));
}

export function readAcks(root: string, pairs: readonly Pair[]): Ack[] {
  const text = readTextFile(path.join(root, ACKS_FILE)) ?? "[]";
  const acks = parseAcks(text);
  const stray = acks.findIndex(({ pair }) => !pairs.some(({ id }) => id === pair));
  if (stray === -1) return acks;
  const problem = `"${acks[stray]?.pair ?? ""}" is not a declared pair. Correct it, or run \`checkrein pairs ack --prune\`.`;
  throw faultAtPath({ name: ACKS_FILE, text }, [stray, "pair"], problem);
}

export function clears(ack: Ack, alarm: { pair: string; sha: string }): boolean {
  return ack.pair === alarm.pair && ack.source_sha.toLowerCase() === alarm.sha;
}

/** It replaces an ack for the same bytes. */
export async function addAck(root: string, { pair, source_sha: sha, why }: Ack): Promise<void> {
  if (!isReason(why)) throw badUsage(`--why must be ${A_WHY}.`);
  await editAcks(root, (acks) => [
    ...acks.filter((old) => !clears(old, { pair, sha })),
    { pair, source_sha: sha, why: why.trim() },
  ]);
}

/** Removes the acks that clear none of these alarms, and returns them. */
export async function pruneAcks(root: string, alarms: readonly { pair: string; sha: string }[]): Promise<Ack[]> {
  let spent: Ack[] = [];
  await editAcks(root, (acks) => {
    spent = acks.filter((ack) => !alarms.some((alarm) => clears(ack, alarm)));
    return spent.length > 0 ? acks.filter((ack) => !spent.includes(ack)) : undefined;
  });
  return spent;
}

function editAcks(root: string, edit: (acks: Ack[]) => Ack[] | undefined): Promise<void> {
  const file = path.join(root, ACKS_FILE);
  return withLock(path.join(makeIgnoredFolder(path.join(root, LOCAL_FOLDER)), "pair-acks.lock"), () => {
    // Sorted, so that branches add theirs in different places.
    const text = readEditableFile(file) ?? "[]";
    const acks = edit(parseAcks(text))?.sort((a, b) => (a.pair + a.source_sha < b.pair + b.source_sha ? -1 : 1));
    if (acks && text.replace(/"(?:\\.|[^"\\])*"/g, "").includes("/")) {
      const message = `${ACKS_FILE} has a comment, which writing it again would lose. Move it into a "why", and run this again.`;
      throw new CheckreinError("CHECKREIN_BAD_FILE", message);
    }
    if (acks)
      replaceFile(file, `${JSON.stringify(acks, null, 2)}\n`.replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n"));
    return Promise.resolve();
  });
}
