import path from "node:path";
import { loadHookBundles } from "./hook-bundles.js";
import type * as BeforeTool from "./hook/before-tool.js";
import { loadBundle } from "./hook/code-cache.js";
import type * as Hook from "./hook/index.js";

/** Returns the exit code. */
export async function startHook(dist: string, args: string[]): Promise<number> {
  const event = args.at(-1) ?? "";
  const whole = path.join(dist, "hook.cjs");
  const file = isBeforeTool(event) ? path.join(dist, "before-tool.cjs") : whole;
  const { exports, lazy, saveCaches } = loadHookBundles<typeof BeforeTool>(file, event);
  const exit = await exports.main(args, lazy, () => loadBundle<typeof Hook>(whole).exports.composeDoneGate(lazy));
  saveCaches();
  return exit;
}

/** By the name of the wired event. A name that this misses is answered just the same, a little later. */
function isBeforeTool(event: string): boolean {
  const name = event.toLowerCase();
  return name.includes("tool") && (name.startsWith("pre") || name.includes("before"));
}
