import type { Command } from "commander";
import { serve as serveIn } from "../serve.js";

/** Reached only from a command line. `bin.ts` starts the launcher's server without loading the CLI. */
export function serve(_flags: object, command: Command): Promise<never> {
  return serveIn(command.optsWithGlobals<{ C?: string }>().C === undefined ? undefined : process.cwd());
}
