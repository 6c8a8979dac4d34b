import { isExpectedError, type Config, type Records } from "@checkrein/contracts";
import type { Snapshots } from "@checkrein/workspace";
import { WAIVERS_FILE, fileOf, keyOf, parseWaivers, type Waiver } from "./file.js";
import { isUnapproved } from "./trust.js";

export interface WaiverStanding {
  active: Waiver[];
  /** An agent added these, and no person has approved them. */
  unapproved: Waiver[];
  /** The active ones that the base commit does not have. */
  added: Waiver[];
}

/** Throws, naming the line, if the tree's waivers cannot be read. */
async function waiversAt(snapshots: Snapshots, tree: string): Promise<Waiver[]> {
  return parseWaivers((await snapshots.read([`${tree}:${WAIVERS_FILE}`]))[0]?.toString());
}

/** The waivers in `tree` that `earlier` lacks. An earlier file that was invalid held none. */
export async function waiversAdded(snapshots: Snapshots, earlier: string | undefined, tree: string): Promise<Waiver[]> {
  const current = await waiversAt(snapshots, tree);
  if (current.length === 0 || earlier === undefined) return current;
  const old = await waiversAt(snapshots, earlier).catch((error: unknown) => {
    if (isExpectedError(error) && error.code === "CHECKREIN_BAD_FILE") return [];
    throw error;
  });
  const known = new Set(old.map(keyOf));
  return current.filter((waiver) => !known.has(keyOf(waiver)));
}

interface Question {
  tree: string;
  baseCommit: string | undefined;
  config: Config;
  /** Without these, as in CI, nothing is known about who added a waiver. */
  projectRecords?: Records;
}

export async function waiversInForce(
  snapshots: Snapshots,
  { tree, baseCommit, config, projectRecords }: Question,
): Promise<WaiverStanding> {
  const all = await waiversAt(snapshots, tree);
  if (all.length === 0) return { active: [], unapproved: [], added: [] };

  const fresh = new Set((await waiversAdded(snapshots, baseCommit, tree)).map(keyOf));
  const isFresh = (waiver: Waiver): boolean => fresh.has(keyOf(waiver));
  const unused = await stillUnused(
    snapshots,
    all.filter((waiver) => !isFresh(waiver)),
    baseCommit,
  );
  const alive = [...all.filter(isFresh), ...unused];

  const isDoubted = (waiver: Waiver): boolean =>
    config.waivers === "approved" && projectRecords !== undefined && isUnapproved(projectRecords, waiver);
  const active = alive.filter((waiver) => !isDoubted(waiver));
  return { active, unapproved: alive.filter(isDoubted), added: active.filter(isFresh) };
}

/** A waiver is for one change. Otherwise waiving a file once would leave it unwatched for ever. */
async function stillUnused(
  snapshots: Snapshots,
  committed: Waiver[],
  baseCommit: string | undefined,
): Promise<Waiver[]> {
  const dated = committed.filter((waiver) => waiver.commit !== undefined);
  const blobs = await snapshots.locate(
    dated.flatMap(({ id, commit }) => [commit, baseCommit].map((at) => `${at ?? ""}:${fileOf(id)}`)),
  );
  return dated.filter(
    (_, index) => blobs[2 * index] !== undefined && blobs[2 * index]?.id === blobs[2 * index + 1]?.id,
  );
}
