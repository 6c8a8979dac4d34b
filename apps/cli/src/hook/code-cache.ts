// Compiling a bundle costs more than running it, so V8's compiled form is kept between calls.
import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { findStateHome, fingerprint, replacePrivateFile, tolerateFileErrors } from "@checkrein/workspace";

const BUILD_HASH_LENGTH = 16;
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
  const cacheFile = path.join(findStateHome(process.env), "cache", name);
  const cachedData = tolerateFileErrors(() => fs.readFileSync(cacheFile));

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
        replacePrivateFile(cacheFile, script.createCachedData());
        removeOldCaches(path.dirname(cacheFile));
      }),
  };
}

function removeOldCaches(folder: string): void {
  for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
    if (Date.now() - fs.statSync(file).mtimeMs > CACHE_LIFE_MS) fs.rmSync(file, { recursive: true });
  }
}
