// The index on disk. It is only a cache: whatever is wrong with it, building it again is the cure.
import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { makeIgnoredFolder, replacePrivateFile, statIfPresent, tolerateFileErrors } from "@checkrein/workspace";
import { CACHE_FOLDER } from "../layout.js";
import { decodeIndex, encodeIndex, type SearchIndex } from "./search-index.js";
import { readSources, type Sources } from "./sources.js";

export type IndexState = "current" | "stale" | "missing" | "damaged";

export interface StoredIndex {
  state: IndexState;
  index?: SearchIndex;
  sources: Sources;
}

const INDEX_FILE = `${CACHE_FOLDER}/index.bin`;

export function readStoredIndex(root: string): StoredIndex {
  const [sources, file] = [readSources(root), path.join(root, INDEX_FILE)];
  if (!statIfPresent(file)) return { state: "missing", sources };
  const index = decodeIndex(tolerateFileErrors(() => fs.readFileSync(file)) ?? Buffer.alloc(0));
  if (typeof index === "string") return { state: index === "damaged" ? "damaged" : "missing", sources };
  return { state: index.summary.sources === sources.digest ? "current" : "stale", index, sources };
}

export function writeCacheFile(root: string, file: string, bytes: Buffer): void {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  replacePrivateFile(path.join(root, file), bytes);
}

/** Builds the index again if it lags its sources. One that cannot be saved is still used, with a notice. */
export async function freshIndex({
  state,
  index: stored,
  sources,
}: StoredIndex): Promise<{ index: SearchIndex; notices: string[] }> {
  if (stored && state === "current") return { index: stored, notices: stored.summary.notices };
  const { indexSources } = await import("./indexing.js");
  const index = indexSources(sources);
  const notices = [
    ...(state === "damaged" ? ["The index was damaged, and has been built again."] : []),
    ...index.summary.notices,
  ];
  // A project with no memory gets no folder for one.
  if (state === "missing" && sources.size + sources.runIds.length === 0) return { index, notices };
  const isSaved = tolerateFileErrors(() => {
    writeCacheFile(sources.root, INDEX_FILE, encodeIndex(index));
    return true;
  });
  return {
    index,
    notices: isSaved ? notices : [...notices, `${INDEX_FILE} cannot be written, so each search builds the index anew.`],
  };
}
