// Compiling a bundle costs more than running it, so V8's compiled form is kept between calls.
import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";
import {
  findStateHome,
  fingerprint,
  listFolder,
  replacePrivateFile,
  sha256,
  tolerateFileErrors,
} from "@checkrein/workspace";

const BUILD_HASH_LENGTH = 16;
/** A cache ends in the SHA-256 of the rest. Only `doctor` checks it, since that would slow every call. */
const CHECKSUM_LENGTH = 64;
const CACHE_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export interface CachedBundle<Exports> {
  exports: Exports;
  isCached: boolean;
  /** Stores what has been compiled so far. */
  save: () => void;
}

/** Runs a bundle that the build has sealed. Each `use` has a cache of its own, since a fuller one is slower to load. */
export function loadBundle<Exports>(filename: string, use = ""): CachedBundle<Exports> {
  // A sealed bundle is ASCII, so it needs no decoding.
  const source = fs.readFileSync(filename).toString("latin1");
  // The hash matters: V8 would accept a stale cache for source of the same length, and run the old code.
  const name = `${source.slice(-BUILD_HASH_LENGTH)}-${process.version}-${process.arch}-${fingerprint(use)}.v8`;
  const cacheFile = path.join(cacheFolder(), name);
  const cachedData = tolerateFileErrors(() => codeIn(fs.readFileSync(cacheFile)));

  const script = new vm.Script(source, { filename, cachedData });
  const bundle = { exports: {} as Exports };
  // `import()` does not work inside code that runs from a cache, so the bundle borrows ours.
  const importModule = (specifier: string): Promise<unknown> => import(specifier);
  (script.runInThisContext() as (...parts: unknown[]) => void)(bundle, require, filename, importModule);
  return {
    exports: bundle.exports,
    isCached: cachedData !== undefined && !script.cachedDataRejected,
    save: () =>
      tolerateFileErrors(() => {
        const code = script.createCachedData();
        // V8 checks a cache's length but not its content, and crashes on the holes that a power cut can leave.
        replacePrivateFile(cacheFile, Buffer.concat([code, Buffer.from(sha256(code))]), { flush: true });
        removeOldCaches();
      }),
  };
}

/** Returns the files that it removed. The next hook to need one compiles it again. */
export function removeDamagedCaches(): string[] {
  const caches = cacheFiles().filter((file) => file.endsWith(".v8"));
  return caches.filter((file) =>
    tolerateFileErrors(() => {
      const bytes = fs.readFileSync(file);
      const isDamaged = bytes.subarray(-CHECKSUM_LENGTH).toString() !== sha256(codeIn(bytes));
      if (isDamaged) fs.rmSync(file);
      return isDamaged;
    }),
  );
}

function removeOldCaches(): void {
  for (const file of cacheFiles()) {
    if (Date.now() - fs.statSync(file).mtimeMs > CACHE_LIFE_MS) fs.rmSync(file, { recursive: true });
  }
}

function codeIn(cache: Buffer): Buffer {
  return cache.subarray(0, -CHECKSUM_LENGTH);
}

function cacheFolder(): string {
  return path.join(findStateHome(process.env), "cache");
}

function cacheFiles(): string[] {
  return listFolder(cacheFolder()).map((name) => path.join(cacheFolder(), name));
}
