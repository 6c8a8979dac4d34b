import { randomUUID } from "node:crypto";
import path from "node:path";
import { createScratch, linkTools, type RunResult, type Scratch } from "@checkrein/testkit";
import { addEvidenceRow, workFileTemplate } from "@checkrein/work-file";
import type { Benchmark } from "../benchmark.js";
import { CLI } from "../checkout.js";
import { interleaved } from "../hook/measure.js";
import { brief, failure, initCheckrein } from "../project.js";
import { CLAUDE_SETTINGS, handlersFor, hookEnv } from "../session/hooks.js";

const SIZES = [2000, 11_000, 20_000];
const ROUNDS = 21;

interface Task {
  run(): RunResult;
  /** What its output must hold, since one that skipped the rows would be quick too. */
  expected: string;
}

export const work: Benchmark = {
  name: "work",
  summary: "how long do the briefing and `status` take on a long work file?",
  options: [],
  async run() {
    const projects = await Promise.all(SIZES.map(async (rows) => ({ rows, scratch: await projectWith(rows) })));
    const empty = await projectWith(0);
    const bare: Task = { run: () => empty.run("node", ["-e", "0"]), expected: "" };
    const lines = Object.entries({ briefing, status }).map(([name, taskFor]) => ({
      name,
      tasks: projects.map(({ scratch, rows }) => taskFor(scratch, rows)),
    }));
    const all = [bare, ...lines.flatMap(({ tasks }) => tasks)];
    // The first call fills the code cache.
    all.forEach(wallMs);
    const samples = interleaved(all, ROUNDS, wallMs);

    console.log(`Time ÷ \`node -e 0\` by the number of Evidence rows, medians of ${ROUNDS} interleaved rounds`);
    console.log(
      `${"".padEnd(12)}${SIZES.map((rows) => String(rows).padStart(8)).join("")}   second step ÷ first (1 is linear)`,
    );
    for (const { name, tasks } of lines) {
      const ratios = tasks.map((task) => samples((of) => of(task) / of(bare)));
      const [few = NaN, more = NaN, most = NaN] = ratios;
      const columns = ratios.map((ratio) => ratio.toFixed(2).padStart(8)).join("");
      console.log(`  ${name.padEnd(10)}${columns}   ${((most - more) / (more - few)).toFixed(2)}`);
    }
    return true;
  },
};

function briefing(scratch: Scratch, rows: number): Task {
  const start = { hook_event_name: "SessionStart", source: "startup", cwd: scratch.root };
  const line = handlersFor(scratch, CLAUDE_SETTINGS, start)[0]?.command ?? "false";
  const input = (): string => JSON.stringify({ ...start, session_id: randomUUID() });
  return {
    run: () => scratch.run("sh", ["-c", line], { input: input(), env: hookEnv(scratch) }),
    expected: `(${rows / 2 - 3} more lines left out)`,
  };
}

function status(scratch: Scratch, rows: number): Task {
  return { run: () => scratch.run("node", [CLI, "status"]), expected: `${rows - 6} more rows` };
}

function wallMs(task: Task): number {
  const start = performance.now();
  const { exit, stdout, stderr } = task.run();
  const elapsed = performance.now() - start;
  if (exit !== 0 || !stdout.includes(task.expected))
    throw failure(`"${task.expected}" is not in: ${brief(stderr + stdout)}`);
  return elapsed;
}

/** Half of the rows are the gate's, and half an agent's. */
async function projectWith(rows: number): Promise<Scratch> {
  const table = Array.from({ length: rows }, (_, n) =>
    n % 2 === 0
      ? `| 2026-03-02 09:20 | gate | PASS | full checks green over ${n} changed paths | harness --full exit 0 @4be01c7 tree:91ac03de dirty:3 log:5d20f7b1 |`
      : `| 2026-03-02 09:19 | loop | PASS | Slice ${n} reads \`a \\| b\` as two alternatives | harness exit 0 att_0123456789ab |`,
  );
  const placeholder = { when: "ROWS", source: "", outcome: "", claim: "", proof: "" };
  const text = addEvidenceRow(workFileTemplate({ goal: "Measure" }), placeholder).replace(
    /^\| ROWS.*/m,
    table.join("\n"),
  );
  const scratch = createScratch({ files: { "WORK.md": text, "package.json": '{"scripts":{"test":"node --test"}}' } });
  process.on("exit", () => {
    scratch.remove();
  });
  scratch.env.PATH = linkTools(path.join(scratch.folder, "bin"));
  await initCheckrein(scratch, "claude-code");
  scratch.commit();
  return scratch;
}
