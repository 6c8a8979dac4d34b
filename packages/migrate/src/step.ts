// What an importer makes of the old files.
import type { Draft } from "./draft.js";
import type { OldProject } from "./old-project.js";

/** Something of the old tool's that has a place in checkrein. Paths are relative to the root, or absolute outside it. */
export interface Move {
  kind: "move";
  from: string;
  to: string;
  /** As in "3 pairs". */
  what: string;
  /** `finalize` leaves `from` alone, as it is the user's own or holds more than has moved. */
  keepsSource?: boolean;
  /** It changes which tool a host calls. */
  isWiring?: boolean;
  /** Adds what the result lacks, and changes nothing that it has. It is asked only while something is lacking. */
  carry(draft: Draft): void;
  /** Names each part of the source that is not in the result. */
  lacking(draft: Draft): string[];
  /** For edits that `lacking` cannot see. `apply` keeps the `marks`, and `lostSince` is later given those. */
  watch?: { marks: string[]; lostSince(earlier: readonly string[], draft: Draft): string[] };
}

/** A move whose work cannot be rehearsed in memory, so that `plan` only names it. It returns remarks for the user. */
export interface Task extends Omit<Move, "kind" | "carry"> {
  kind: "task";
  carry(draft: Draft): Promise<string[]>;
}

/** What cannot move, and is left where it is. */
export interface Omission {
  kind: "omission";
  from: string;
  why: string;
}

/** A file or a folder that nothing needs, which `finalize` deletes. */
export interface Discard {
  kind: "discard";
  from: string;
  why: string;
}

export type Step = Move | Task | Omission | Discard;

/** Writes nothing. Throws, with the file and its line, for an old file that is corrupt. */
export type Importer = (old: OldProject) => Step[];

export const omit = (from: string, why: string): Omission => ({ kind: "omission", from, why });

export const discard = (from: string, why: string): Discard => ({ kind: "discard", from, why });
