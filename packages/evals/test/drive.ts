import path from "node:path";
import { createScratch, type Scratch } from "@checkrein/testkit";
import { onTestFinished } from "vitest";
import { parseDefinition } from "../src/definitions/parse.js";
import type { DriverPlugin, Interrupt, RunEvent, Setting } from "../src/index.js";

/** The project holds the run's folder, as a user's repository does. */
export function createSite(files: Record<string, string> = {}) {
  const scratch = createScratch({ files: { "runs/one/artifacts/seed.txt": "seed", ...files } });
  onTestFinished(() => {
    scratch.remove();
  });
  return scratch;
}

export function configOf<Config>({ configSchema }: DriverPlugin<Config>, config: object): Config {
  if (!configSchema) throw new Error("It has no schema.");
  return parseDefinition(configSchema, config, { file: "evals.config.ts" });
}

export function settingOf(scratch: Scratch, more: Partial<Setting> = {}): Setting {
  const runsRoot = path.join(scratch.root, "runs");
  return { rootDir: scratch.root, runsRoot, env: scratch.env, harness: undefined, ...more };
}

interface Options extends Partial<Setting> {
  /** Quiesces the agent at the first progress event of this kind. */
  stopAt?: string;
}

/** Runs one attempt as the runner does. Every question gets "Blue", and every approval a yes. */
export async function drive<Config>(
  scratch: Scratch,
  plugin: DriverPlugin<Config>,
  config: object,
  options: Options = {},
) {
  const setting = settingOf(scratch, options);
  const driver = await plugin.create(configOf(plugin, config), setting);
  const events: RunEvent[] = [];
  const log: string[] = [];
  const answerTo = ({ kind, id }: Interrupt) =>
    kind === "approve" ? { kind, id, approved: true } : { kind: "ask" as const, id, text: "Blue" };
  const ended = new Promise<void>((resolve) => {
    driver.on("progress", (event) => {
      events.push({ type: "progress", ...event });
      if (event.kind === options.stopAt) resolve();
    });
    driver.on("interrupt", async (interrupt) => {
      events.push({ type: "interrupt", ...interrupt });
      await driver.respond(answerTo(interrupt));
    });
    driver.on("done", (event) => {
      events.push({ type: "done", ...event });
      resolve();
    });
    driver.on("error", (event) => {
      events.push({ type: "error", ...event });
      resolve();
    });
  });
  const runDir = path.join(setting.runsRoot, "one");
  const artifactsDir = path.join(runDir, "artifacts");
  const ready = await driver.start({
    caseId: "a/case",
    prompt: "Paint it.",
    runsRoot: setting.runsRoot,
    runDir,
    artifactsDir,
    abortSignal: new AbortController().signal,
    log: (text) => log.push(text),
  });
  events.push({ type: "ready", ...ready });
  await ended;
  await driver.quiesce?.();
  await driver.close();
  return { events, ready, last: events.at(-1), log, runDir, artifactsDir };
}
