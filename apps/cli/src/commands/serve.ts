import type { Command } from "commander";
import { Threads } from "../resident/threads.js";

export async function serve(_flags: object, command: Command): Promise<never> {
  const project = command.optsWithGlobals<{ C?: string }>().C === undefined ? undefined : process.cwd();
  // The first thread loads its code while this one loads the server's.
  const threads = new Threads();
  const { serveOnStdio } = await import("../resident/server.js");
  await serveOnStdio(threads, project);
  await threads.close();
  process.exit(0);
}
