// Stored runs, made by hand, and grading them.
import fs from "node:fs";
import path from "node:path";
import { createScratch, linkTools, type Scratch } from "@checkrein/testkit";
import { onTestFinished, vi } from "vitest";
import { BUILT_IN_ASSERTIONS } from "../../src/assertions/index.js";
import { gradeRun, prepareAssertions, type GradingContext } from "../../src/grading/index.js";
import type { AssertionPlugin, AssertionSpec, GradedAssertion, Run, RunEvent, RunRecord } from "../../src/index.js";

export interface Evidence {
  files?: Record<string, string>;
  /** Those of the files that the agent changed. */
  changed?: string[];
  events?: RunEvent[];
  metadata?: Partial<RunRecord>;
  prompt?: string;
}

export function prepare(specs: AssertionSpec[], plugins: AssertionPlugin[] = []) {
  return prepareAssertions(specs, [...BUILT_IN_ASSERTIONS, ...plugins], { file: "a.case.ts" });
}

/** Its folder is the scratch project, and the scratch's temp folder is this process's until the test ends. */
export function storedRun({ files = {}, changed = [], events = [], metadata, prompt = "Export CSV." }: Evidence = {}) {
  const inWorkspace = Object.entries(files).map(([file, text]) => [`artifacts/${file}`, text] as const);
  const scratch = createScratch({ git: "none", files: { "events.jsonl": "", ...Object.fromEntries(inWorkspace) } });
  const workspace = path.join(scratch.root, "artifacts");
  const temp = path.join(scratch.folder, "tmp");
  fs.mkdirSync(workspace, { recursive: true });
  vi.stubEnv("TMPDIR", temp);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    scratch.remove();
  });
  const run: Run = {
    case: { prompt },
    metadata: { exitReason: "done", usage: {}, phaseDurationMs: {}, ...metadata } as RunRecord,
    events,
    artifacts: Object.entries(files).map(([file, text]) => ({
      path: file,
      size: Buffer.byteLength(text),
      ...(changed.includes(file) && { change: "changed" as const }),
    })),
    runDir: scratch.root,
  };
  const env = { ...scratch.env, PATH: linkTools(path.join(scratch.folder, "bin")) };
  const grade = (specs: AssertionSpec[], extra: Partial<GradingContext> = {}, plugins?: AssertionPlugin[]) =>
    gradeRun(run, prepare(specs, plugins), { ...contextIn(scratch), env, ...extra });
  return {
    scratch,
    run,
    env,
    workspace,
    grade,
    /** The names in the temp folder. */
    temporary: () => fs.readdirSync(temp),
    check: async (spec: AssertionSpec, extra?: Partial<GradingContext>): Promise<GradedAssertion> => {
      const [graded] = (await grade([spec], extra)).assertions;
      if (!graded) throw new Error("Nothing was graded.");
      return graded;
    },
  };
}

function contextIn({ root, env }: Scratch): GradingContext {
  return { rootDir: root, runsRoot: root, env, harness: undefined, abortSignal: new AbortController().signal };
}

export type Row = [outcome: "passes" | "fails", spec: AssertionSpec];

/** Tells a failure from an assertion that could not judge. */
export async function outcomeOf(spec: AssertionSpec, evidence: Evidence): Promise<string> {
  const { passed, score, errorMessage } = await storedRun(evidence).check(spec);
  return errorMessage ?? (score === Number(passed) ? (passed ? "passes" : "fails") : `scores ${score}`);
}

export function progress(kind: string, payload: unknown): RunEvent {
  return { type: "progress", id: kind, kind, payload };
}

export function says(text: string, parentToolUseId?: string): RunEvent {
  return progress("agent-message", { text, parentToolUseId });
}

export function call(name: string, toolUseId: string, input: unknown = {}, parentToolUseId?: string): RunEvent {
  return progress("tool-call", { name, toolUseId, input, parentToolUseId });
}

export function result(name: string, toolUseId: string, rest: object = {}): RunEvent {
  return progress("tool-result", { name, toolUseId, text: "", isError: false, ...rest });
}
