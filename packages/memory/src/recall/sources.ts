// All that recall searches, as it is on disk.
import fs from "node:fs";
import path from "node:path";
import { CEX_FILE, DECISIONS_FOLDER, RUNS_FOLDER } from "@checkrein/contracts";
import { readTextFile, sha256, statIfPresent } from "@checkrein/workspace";
import { readStores, type StoreText } from "../filed/places.js";
import { LARGEST_STORE_MIB } from "../layout.js";
import { WRITTEN_FILES } from "../written/files.js";

export interface Sources {
  root: string;
  written: StoreText[];
  filed: StoreText[];
  decisions: StoreText[];
  counterexamples: StoreText[];
  runIds: string[];
  /** The same for the same sources. */
  digest: string;
  /** Their length in all, which tells how long indexing takes. */
  size: number;
}

export function readSources(root: string): Sources {
  const read = (names: readonly string[]): StoreText[] =>
    names.flatMap((name) => {
      const text = readTextFile(path.join(root, name), LARGEST_STORE_MIB);
      return text === undefined ? [] : { name, text };
    });
  const list = (folder: string, extension: string): string[] =>
    statIfPresent(path.join(root, folder))?.isDirectory()
      ? fs
          .readdirSync(path.join(root, folder))
          .filter((name) => name.endsWith(extension))
          .sort()
      : [];

  const texts = {
    written: read(WRITTEN_FILES),
    filed: readStores(root),
    decisions: read(list(DECISIONS_FOLDER, ".jsonl").map((name) => `${DECISIONS_FOLDER}/${name}`)),
    counterexamples: read([CEX_FILE]),
  };
  // A run's record is large and never changes, so it is known by its size.
  const runs = list(RUNS_FOLDER, ".json").map((name) => ({
    name,
    size: statIfPresent(path.join(root, RUNS_FOLDER, name))?.size ?? 0,
  }));
  const all = Object.values(texts).flat();
  return {
    root,
    ...texts,
    runIds: runs.map(({ name }) => name.slice(0, -".json".length)),
    digest: sha256(JSON.stringify([all.map(({ name, text }) => [path.basename(name), sha256(text)]), runs])),
    size: all.reduce((sum, { text }) => sum + text.length, 0),
  };
}
