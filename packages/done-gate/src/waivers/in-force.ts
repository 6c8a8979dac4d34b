import type { Config, Records } from "@checkrein/contracts";
import { findWorkFile } from "@checkrein/work-file/find";
import { decodeText, hasErrorCode, type Snapshots } from "@checkrein/workspace";
import { WAIVERS_FILE, fileOf, keyOf, parseWaivers, readWaivers, type Waiver } from "./file.js";
import { isUnapproved } from "./trust.js";

export interface WaiverStanding {
  active: Waiver[];
  /** An agent added these, and no person has approved them. */
  unapproved: Waiver[];
  /** The active ones that the base commit does not have. */
  added: Waiver[];
}

/** The project's waivers that a tree or a commit lacks. A file that was invalid there held none. */
export async function waiversAdded(snapshots: Snapshots, earlier: string | undefined): Promise<Waiver[]> {
  const current = readWaivers(snapshots.repository.root);
  if (current.length === 0 || earlier === undefined) return current;
  const [bytes] = await snapshots.read([`${earlier}:${WAIVERS_FILE}`]);
  try {
    const known = new Set(parseWaivers(bytes && decodeText(bytes)).map(keyOf));
    return current.filter((waiver) => !known.has(keyOf(waiver)));
  } catch (error) {
    if (hasErrorCode(error, "CHECKREIN_BAD_FILE")) return current;
    throw error;
  }
}

interface Question {
  baseCommit: string | undefined;
  config: Config;
  /** Without these, as in CI, nothing is known about who added a waiver. */
  projectRecords?: Records;
}

export async function waiversInForce(
  snapshots: Snapshots,
  { baseCommit, config, projectRecords }: Question,
): Promise<WaiverStanding> {
  const { root } = snapshots.repository;
  const all = readWaivers(root);
  const decided =
    config.waivers === "recorded" && findWorkFile(root)
      ? await (await import("./decided.js")).decidedWaivers(snapshots, baseCommit)
      : [];
  if (all.length === 0) return { active: decided, unapproved: [], added: [] };

  const fresh = new Set((await waiversAdded(snapshots, baseCommit)).map(keyOf));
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
  return { active: [...active, ...decided], unapproved: alive.filter(isDoubted), added: active.filter(isFresh) };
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
