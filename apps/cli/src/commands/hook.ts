import { main } from "../hook/index.js";
import { LAZY } from "../lazy.js";

/** Reached only when a flag comes before the verb. `bin.ts` answers the usual call without loading the CLI. */
export function hook(host: string, event: string | undefined): Promise<number> {
  return main(["-C", ".", host, ...(event ? [event] : [])], LAZY);
}
