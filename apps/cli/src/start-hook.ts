import path from "node:path";
import type * as Inspectors from "./inspectors.js";
import { loadBundle, type CachedBundle } from "./hook/code-cache.js";
import type * as Hook from "./hook/index.js";

export async function startHook(dist: string, args: string[]): Promise<void> {
  const hook = loadBundle<typeof Hook>(path.join(dist, "hook.cjs"), args.at(-1));
  let inspectors: CachedBundle<typeof Inspectors> | undefined;
  process.exitCode = await hook.exports.main(args, {
    inspectors: () =>
      Promise.resolve((inspectors ??= loadBundle<typeof Inspectors>(path.join(dist, "inspectors.cjs"))).exports),
    compiler: () => import("./compiler.js"),
  });

  const isFirstInspection = inspectors?.isCached === false;
  if (isFirstInspection) inspectors?.save();
  // A stop that judges a change runs much that an earlier, idle one never compiled.
  if (hook.isCached && !isFirstInspection) return;
  hook.exports.warmUp();
  hook.save();
}
