// The bundles that a hook runs, each loaded from its code cache when it is first needed.
import path from "node:path";
import type * as Inspectors from "./inspectors.js";
import type { Lazy } from "./lazy.js";
import type * as Workflow from "./workflow.js";
import { loadBundle, type CachedBundle } from "./hook/code-cache.js";

interface HookBundles<Exports> {
  exports: Exports;
  lazy: Lazy;
  /** Stores what has been compiled, where no cache held it. */
  saveCaches: () => void;
}

/** `use` and `inspectorsUse` name the caches. See `loadBundle`. */
export function loadHookBundles<Exports extends { warmUp: () => void }>(
  file: string,
  use: string,
  inspectorsUse?: string,
): HookBundles<Exports> {
  const beside = (name: string): string => path.join(path.dirname(file), name);
  const hook = loadBundle<Exports>(file, use);
  let inspectors: CachedBundle<typeof Inspectors> | undefined;
  let workflow: CachedBundle<typeof Workflow> | undefined;
  return {
    exports: hook.exports,
    lazy: {
      inspectors: () => Promise.resolve((inspectors ??= loadBundle(beside("inspectors.cjs"), inspectorsUse)).exports),
      compiler: () => import("./compiler.js"),
      resync: () => import("./resync.js"),
      wiring: () => import("./wired-events.js"),
      workflow: () => Promise.resolve((workflow ??= loadBundle(beside("workflow.cjs"), use)).exports),
    },
    saveCaches() {
      if (workflow?.isCached === false) workflow.save();
      const isFirstInspection = inspectors?.isCached === false;
      if (isFirstInspection) inspectors?.save();
      // A stop that judges a change runs much that an earlier, idle one never compiled.
      if (!hook.isCached || isFirstInspection) {
        hook.exports.warmUp();
        hook.save();
      }
    },
  };
}
