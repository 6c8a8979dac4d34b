import path from "node:path";
import { linkTools, type Scratch } from "@checkrein/testkit";
import { Option } from "commander";
import type { Benchmark } from "../benchmark.js";
import { interleaved, measurePeakMiB, type Samples } from "../hook/measure.js";
import { brief, failure, initCheckrein } from "../project.js";
import { CLAUDE_SETTINGS, handlersFor, hookEnv } from "../session/hooks.js";
import { Session, toolFields } from "../session/session.js";
import { toToolCall } from "../session/tools.js";
import { changeTenFiles, generateRepository } from "./repository.js";

const SIZES = [5000, 50_000];
const ROUNDS = 15;
const MOST_MIB = 200;

export const stop: Benchmark<{ stopBudgets?: boolean }> = {
  name: "stop",
  summary: "what does a stop cost besides the checks?",
  options: [new Option("--stop-budgets", "exit 1 if a figure is over its budget")],
  async run({ stopBudgets = false }) {
    const results = [];
    for (const files of SIZES) {
      const scratch = generateRepository(files);
      try {
        results.push(await measure(scratch, files));
      } finally {
        scratch.remove();
      }
    }
    return !stopBudgets || results.every(Boolean);
  },
};

async function measure(scratch: Scratch, files: number): Promise<boolean> {
  scratch.env.PATH = linkTools(path.join(scratch.folder, "bin"));
  await initCheckrein(scratch, "claude-code");
  // Files as new as the index make git read them all, which no real project does for long.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  scratch.commit("Add checkrein");
  const session = await Session.start(scratch);
  await session.submit("Work.");

  const hook = (event: string, fields: object = {}): { argv: [string, ...string[]]; input: string } => {
    const payload = session.payload(event, fields);
    return {
      argv: ["sh", "-c", handlersFor(scratch, CLAUDE_SETTINGS, payload)[0]?.command ?? "false"],
      input: JSON.stringify(payload),
    };
  };
  const time = (
    { argv: [program, ...args], input }: { argv: [string, ...string[]]; input?: string },
    expected = /^/,
  ): number => {
    const start = performance.now();
    const { exit, stdout } = scratch.run(program, args, { input, env: hookEnv(scratch) });
    if (exit !== 0 || !expected.test(stdout)) throw failure(`${program} gave an unexpected answer: ${brief(stdout)}`);
    return performance.now() - start;
  };
  // A stop looks at the tree only after a call that can write.
  const toolCall = (): number => time(hook("PreToolUse", toolFields(toToolCall(scratch, { run: "make" }))), /^$/);
  let edition = 0;
  const edit = (): void => {
    toolCall();
    changeTenFiles(scratch, ++edition);
  };

  const common = { node: () => time({ argv: ["node", "-e", "0"] }), status: () => time({ argv: ["git", "status"] }) };
  const clean = sample({ ...common, start: toolCall, stop: () => (toolCall(), time(hook("Stop"), /^$/)) });
  const changed = sample({ ...common, stop: () => (edit(), time(hook("Stop"), /: DONE\. Passed: test\."/)) });
  edit();
  const { mib } = measurePeakMiB(scratch, hook("Stop"));

  const rows = [
    againstBudget("nothing changed, less the hook's start", clean, (of) => [
      of("stop") - of("start"),
      3 * of("status"),
    ]),
    againstBudget("10 files changed", changed, (of) => [of("stop"), 10 * of("status") + 8 * of("node")]),
    { name: "memory with 10 files changed", value: mib, unit: "MiB", share: mib / MOST_MIB },
  ];
  const ms = (name: "status" | "node"): string => `${clean((of) => of(name)).toFixed(1)} ms`;
  console.log(`${files} files: git status ${ms("status")}, node -e 0 ${ms("node")}, medians of ${ROUNDS} rounds`);
  for (const { name, value, unit, share } of rows) {
    console.log(
      `  ${name.padEnd(40)}${value.toFixed(0).padStart(6)} ${unit.padEnd(4)} ${share.toFixed(2)} of its budget`,
    );
  }
  return rows.every(({ share }) => share <= 1);
}

function againstBudget<Name>(
  name: string,
  samples: Samples<Name>,
  figures: (of: (name: Name) => number) => [ms: number, budgetMs: number],
): { name: string; value: number; unit: string; share: number } {
  const share = samples((of) => figures(of)[0] / figures(of)[1]);
  return { name, value: samples((of) => figures(of)[0]), unit: "ms", share };
}

function sample<Name extends string>(timers: Record<Name, () => number>): Samples<Name> {
  const names = Object.keys(timers) as Name[];
  interleaved(names, 2, (name) => timers[name]());
  return interleaved(names, ROUNDS, (name) => timers[name]());
}
