// `checkrein serve [-C <project>]`.
import { fileURLToPath } from "node:url";
import v8 from "node:v8";
import { loadBundle } from "./hook/code-cache.js";
import type * as Server from "./resident/server.js";
import { Threads } from "./resident/threads.js";

/**
 * A call's garbage is all short-lived. Left alone, V8 lets it pile up to 160 MB before it collects.
 * A flag that V8 resets when a thread starts, such as the semi-space's growth factor, would spoil the code caches.
 */
const SMALL_HEAP = "--optimize-for-size --no-opt";

/** It ends the process. With no `project`, each call is answered in the project that it is made in. */
export async function serve(project: string | undefined): Promise<never> {
  v8.setFlagsFromString(SMALL_HEAP);
  // The first thread loads its code while this one loads the server's.
  const threads = new Threads();
  const server = loadBundle<typeof Server>(fileURLToPath(new URL("resident-server.cjs", import.meta.url)));
  if (!server.isCached) server.save();
  await server.exports.serveOnStdio(threads, project);
  await threads.close();
  process.exit(0);
}
