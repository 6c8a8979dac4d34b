// The references that a project has. Reading a thousand costs more than a whole hook call, so a session keeps an index.
import fs from "node:fs";
import path from "node:path";
import type { RecordFormat, Records } from "@checkrein/contracts";
import type { RefMeta } from "@checkrein/contracts/workflow";
import { decodeText, hasErrorCode, statIfPresent, tolerateFileErrors } from "@checkrein/workspace";
import { toRefMeta } from "./frontmatter.js";
import { walk } from "./skills.js";

interface Index {
  tops: string[];
  /** When each folder last gained or lost a file. */
  stamps: [folder: string, changedAt: number][];
  refs: RefMeta[];
}

const INDEX = "reference-index";
const indexFormat: RecordFormat<Index> = {
  version: 1,
  parse(data) {
    const { tops, stamps, refs } = data as Partial<Index>;
    const isWhole = Array.isArray(tops) && Array.isArray(stamps) && Array.isArray(refs);
    return isWhole ? { tops, stamps, refs } : undefined;
  },
};

/** Every Markdown file below these folders, given as a list or as `PATH` is. A missing folder has none. */
export function loadRefs(dirs: string | readonly string[]): Promise<RefMeta[]> {
  const folders = typeof dirs === "string" ? dirs.split(path.delimiter).map((dir) => dir.trim()) : dirs;
  return Promise.resolve().then(() => readIndex(folders.filter(Boolean)).refs);
}

export function indexedRefs(folders: readonly string[], session: Records): RefMeta[] {
  if (folders.length === 0) return [];
  const known = session.read(INDEX, indexFormat);
  const isSame = known?.tops.join("\0") === folders.join("\0");
  if (isSame && known.stamps.every(([folder, changedAt]) => stampOf(folder) === changedAt)) return known.refs;
  const index = readIndex(folders);
  tolerateFileErrors(() => {
    session.write(INDEX, indexFormat, index);
  });
  return index.refs;
}

/** An edit to a reference changes no folder, so the index lasts only until the person's next prompt. */
export function forgetRefs(session: Records): void {
  session.remove(INDEX);
}

function readIndex(tops: readonly string[]): Index {
  const walks = tops.map(walk);
  return {
    tops: [...tops],
    stamps: walks.flatMap(({ folders }) => folders).map((folder) => [folder, stampOf(folder)]),
    refs: [...new Set(walks.flatMap(({ files }) => files))].flatMap(readRef),
  };
}

/** What cannot be read cannot be demanded. */
function readRef(file: string): RefMeta[] {
  try {
    return [toRefMeta(file, decodeText(fs.readFileSync(file)))];
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "EISDIR", "EACCES")) return [];
    throw error;
  }
}

function stampOf(folder: string): number {
  return statIfPresent(folder)?.mtimeMs ?? 0;
}
