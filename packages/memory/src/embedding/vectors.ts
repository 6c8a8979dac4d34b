// The vectors that have been paid for, by the hash of their text. Each model has files of its own.
import fs from "node:fs";
import path from "node:path";
import { fingerprint, sha256, statIfPresent, tolerateFileErrors } from "@checkrein/workspace";
import { CACHE_FOLDER } from "../layout.js";
import { writeCacheFile } from "../recall/cache.js";
import { Unpacker, pack } from "../recall/packing.js";
import type { Embedder, Purpose } from "./providers.js";

export type Vectors = Map<string, Float32Array>;

export function hashOf(text: string): string {
  return sha256(text).slice(0, 32);
}

export function readVectors(
  root: string,
  embedder: Embedder,
  purpose: Purpose,
): { vectors: Vectors; isDamaged: boolean } {
  const [file, size] = [path.join(root, fileFor(embedder, purpose)), embedder.dimensions];
  if (!statIfPresent(file)) return { vectors: new Map(), isDamaged: false };
  const sections = Unpacker.open(tolerateFileErrors(() => fs.readFileSync(file)) ?? Buffer.alloc(0));
  if (!sections) return { vectors: new Map(), isDamaged: true };
  const [hashes, parts] = [sections.bytes().toString().split(" ").filter(Boolean), sections.fractions()];
  return {
    vectors: new Map(hashes.map((hash, at) => [hash, parts.subarray(at * size, (at + 1) * size)])),
    isDamaged: false,
  };
}

export function writeVectors(root: string, embedder: Embedder, purpose: Purpose, vectors: Vectors): void {
  const parts = new Float32Array(vectors.size * embedder.dimensions);
  [...vectors.values()].forEach((vector, at) => {
    parts.set(vector, at * embedder.dimensions);
  });
  writeCacheFile(root, fileFor(embedder, purpose), pack([Buffer.from([...vectors.keys()].join(" ")), parts]));
}

/** The name holds the format's version. */
function fileFor({ provider, model, dimensions }: Embedder, purpose: Purpose): string {
  return `${CACHE_FOLDER}/${purpose}-vectors-1-${fingerprint(`${provider} ${model} ${dimensions}`)}.bin`;
}
