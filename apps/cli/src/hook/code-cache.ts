// Compiling the hook's bundle costs more than running it, so V8's compiled form is kept between calls.
import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { findStateHome, fingerprint, replacePrivateFile } from "@checkrein/workspace";
import { LAZY } from "../lazy.js";
import type * as Hook from "./index.js";

const BUILD_HASH_LENGTH = 16;
const CACHE_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export async function runCachedHook(dist: string, args: string[]): Promise<void> {
  const filename = path.join(dist, "hook.cjs");
  // The bundle is one function expression.
  const source = fs.readFileSync(filename, "utf8");
  // The hash matters: V8 would accept a stale cache for source of the same length, and run the old code.
  const build = `${source.slice(-BUILD_HASH_LENGTH)}-${process.version}-${process.arch}`;
  // Each event has a cache of its own, since loading one takes longer the more it holds.
  const name = `hook-${build}-${fingerprint(args.at(-1) ?? "")}.v8`;
  const cacheFile = path.join(findStateHome(process.env), "cache", name);
  const cachedData = tolerateFileErrors(() => fs.readFileSync(cacheFile));

  const script = new vm.Script(source, { filename, cachedData });
  const bundle = { exports: {} as typeof Hook };
  (script.runInThisContext() as (...parts: unknown[]) => void)(bundle, require, dist);
  process.exitCode = await bundle.exports.main(args, LAZY);

  if (cachedData && !script.cachedDataRejected) return;
  bundle.exports.warmUp();
  tolerateFileErrors(() => {
    replacePrivateFile(cacheFile, script.createCachedData());
    removeOldCaches(path.dirname(cacheFile));
  });
}

function removeOldCaches(folder: string): void {
  for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
    if (Date.now() - fs.statSync(file).mtimeMs > CACHE_LIFE_MS) fs.rmSync(file, { recursive: true });
  }
}

/** The cache only saves time. The hook itself reports a state folder that cannot be used. */
function tolerateFileErrors<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return undefined;
    throw error;
  }
}
