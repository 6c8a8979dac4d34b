// Candidates: versions of the subject's mutable files, which never change once they are made.
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { hashOf } from "../definitions/values.js";
import type { Candidate } from "../types/experiment-records.js";
import { BASELINE } from "./schema.js";

/** Whole contents, by path from the subject's root. */
export type Files = Readonly<Record<string, string>>;

type Origin = Pick<Candidate, "id" | "name" | "parentIds" | "proposer" | "rationale">;

const MOST_EDITS = 2000;

export function baselineOf(files: Files, baseSourceHash: string): Candidate {
  return candidateOf({ id: BASELINE, parentIds: [], proposer: BASELINE }, files, { components: files, baseSourceHash });
}

export function candidateOf(
  origin: Origin,
  components: Files,
  baseline: Pick<Candidate, "components" | "baseSourceHash">,
): Candidate {
  const files = { ...baseline.components, ...components };
  return {
    schemaVersion: 1,
    ...origin,
    components,
    candidateHash: hashOf(files),
    baseSourceHash: baseline.baseSourceHash,
    sourceBytes: Object.values(files).reduce((sum, content) => sum + Buffer.byteLength(content), 0),
  };
}

export function filesOf(candidate: Candidate, baseline: Candidate): Files {
  return { ...baseline.components, ...candidate.components };
}

/** Those of `files` that differ from `base`. */
export function changesIn(files: Files, base: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([file, content]) => content !== base[file]));
}

export function diffOf(candidate: Candidate, { components: base }: Candidate): string {
  const patches = Object.entries(changesIn(candidate.components, base)).map(([file, content]) => {
    const options = { context: 3, maxEditLength: MOST_EDITS, headerOptions: FILE_HEADERS_ONLY };
    return (
      createTwoFilesPatch(`a/${file}`, `b/${file}`, base[file] ?? "", content, undefined, undefined, options) ??
      `${file}: more than ${MOST_EDITS} lines differ.\n`
    );
  });
  return patches.join("");
}
