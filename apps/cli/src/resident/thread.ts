// A thread that answers hook calls, one at a time. All of a project's own code runs here, where it can be ended.
import { parentPort } from "node:worker_threads";
import { forgetExtensions, runHook } from "@checkrein/runtime";
import { composeFeatures } from "../composition.js";
import { warmUp } from "../hook/answer.js";
import { LAZY } from "../lazy.js";
import { RESIDENT_HOST } from "./protocols.js";
import type { Job } from "./threads.js";

const features = composeFeatures(LAZY);
warmUp();

parentPort?.on("message", (job: Job | "end") => {
  if (job === "end") end();
  else void answer(job);
});

async function answer({ payload, event, project, now }: Job): Promise<void> {
  // An extension may count its calls, or read a file as it loads.
  forgetExtensions();
  parentPort?.postMessage(await runHook(RESIDENT_HOST, payload, { features, eventName: event, project, now }));
}

/** No signal reaches a thread, and it is on this one that a running check is ended. */
function end(): void {
  process.once("SIGTERM", () => process.exit());
  process.emit("SIGTERM", "SIGTERM");
}
