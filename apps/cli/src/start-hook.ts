import path from "node:path";
import type * as BeforeTool from "./hook/before-tool.js";
import { loadBundle, type CachedBundle } from "./hook/code-cache.js";
import type * as Hook from "./hook/index.js";
import type * as Inspectors from "./inspectors.js";
import type * as Workflow from "./workflow.js";

/** Returns the exit code. */
export async function startHook(dist: string, args: string[]): Promise<number> {
  const event = args.at(-1) ?? "";
  const load = <Exports>(name: string, use?: string): CachedBundle<Exports> => loadBundle(path.join(dist, name), use);
  let inspectors: CachedBundle<typeof Inspectors> | undefined;
  let workflow: CachedBundle<typeof Workflow> | undefined;
  const lazy = {
    inspectors: () => Promise.resolve((inspectors ??= load<typeof Inspectors>("inspectors.cjs")).exports),
    compiler: () => import("./compiler.js"),
    resync: () => import("./resync.js"),
    wiring: () => import("./wired-events.js"),
    workflow: () => Promise.resolve((workflow ??= load<typeof Workflow>("workflow.cjs", event)).exports),
  };

  const hook = load<typeof BeforeTool>(isBeforeTool(event) ? "before-tool.cjs" : "hook.cjs", event);
  const exit = await hook.exports.main(args, lazy, () => load<typeof Hook>("hook.cjs").exports.composeDoneGate(lazy));

  if (workflow?.isCached === false) workflow.save();
  const isFirstInspection = inspectors?.isCached === false;
  if (isFirstInspection) inspectors?.save();
  // A stop that judges a change runs much that an earlier, idle one never compiled.
  if (!hook.isCached || isFirstInspection) {
    hook.exports.warmUp();
    hook.save();
  }
  return exit;
}

/** By the name of the wired event. A name that this misses is answered just the same, a little later. */
function isBeforeTool(event: string): boolean {
  const name = event.toLowerCase();
  return name.includes("tool") && (name.startsWith("pre") || name.includes("before"));
}
