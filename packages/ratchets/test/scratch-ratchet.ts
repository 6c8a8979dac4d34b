// A real repository, and a ratchet's verbs on it.
import type { Ratchet, RatchetContext, RecordRequest } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { inspectProject } from "@checkrein/done-gate";
import { createScratch } from "@checkrein/testkit";
import { onTestFinished } from "vitest";
import { checkRatchet, ratchetContext, recordRatchet } from "../src/index.js";

interface Options {
  /** The default is HEAD. */
  base?: string;
  scope?: RatchetContext["scope"];
  config?: object;
  env?: Record<string, string>;
}

export function ratchetProject(ratchet: Ratchet, files: Record<string, string>) {
  const project = createScratch({ files });
  onTestFinished(() => {
    project.remove();
  });
  const within = <Result>(work: (context: RatchetContext) => Promise<Result>, options: Options = {}) => {
    const { base, scope = "project" } = options;
    const config = parseConfig(JSON.stringify(options.config ?? {}));
    return inspectProject(
      { cwd: project.root, config, base, env: { ...project.env, ...options.env } },
      (change, context) => work(ratchetContext(change, { ...context, scope })),
    );
  };
  const check = (options?: Options) => within((context) => checkRatchet(ratchet, context), options);
  const record = (request: Partial<RecordRequest> = {}, options?: Options) =>
    within((context) => recordRatchet(ratchet, context, { mode: "baseline", isNamed: true, ...request }), options);
  return {
    ...project,
    within,
    check,
    record,
    scan: (options?: Options) => within((context) => ratchet.scan(context), options),
    /** The ids of the red findings. */
    reds: async (options?: Options) =>
      (await check(options)).findings.filter(({ status }) => status === "red").map(({ id }) => id),
    /** Records the baseline, and commits it. */
    async arm(request?: Partial<RecordRequest>, options?: Options) {
      await record(request, options);
      project.commit("Arm");
    },
  };
}
