// A thread that answers hook calls, one at a time. All of a project's own code runs here, where it can be ended.
import path from "node:path";
import { parentPort } from "node:worker_threads";
import { loadHookBundles } from "../hook-bundles.js";
import type * as Hook from "../hook/index.js";
import type { Job } from "./threads.js";

/** The server runs under other V8 flags than a command hook, so neither can use the other's caches. */
const CACHE = "resident";
/** By then the code of an everyday call has been compiled, for both its events. */
const WARM_AFTER_JOBS = 4;

const {
  exports: hook,
  lazy,
  saveCaches,
} = loadHookBundles<typeof Hook>(path.join(__dirname, "hook.cjs"), CACHE, CACHE);
const replyTo = hook.jobAnswerer(lazy);
hook.warmUp();
let jobs = 0;

parentPort?.on("message", (job: Job | "end") => {
  if (job === "end") end();
  else void answer(job);
});

async function answer(job: Job): Promise<void> {
  parentPort?.postMessage(await replyTo(job));
  if (++jobs === WARM_AFTER_JOBS) saveCaches();
}

/** No signal reaches a thread, and it is on this one that a running check is ended. */
function end(): void {
  process.once("SIGTERM", () => process.exit());
  process.emit("SIGTERM", "SIGTERM");
}
