import { randomUUID } from "node:crypto";
import path from "node:path";
import { claudeCode } from "@checkrein/adapters-claude";
import { activity, guards, oneShotSummary, runHook } from "@checkrein/runtime";
import { createScratch, linkTools, type Scratch } from "@checkrein/testkit";
import { findStateHome, projectRecords } from "@checkrein/workspace";
import type { Benchmark } from "../benchmark.js";
import { interleaved } from "../hook/measure.js";
import { failure, initCheckrein } from "../project.js";
import { CLAUDE_SETTINGS, handlersFor, hookEnv } from "../session/hooks.js";

const [FEW, MANY] = [100, 100_000];
const DENIED_EVERY = 20;
const ROUNDS = 41;
const CALL_GAP_MS = 2000;

type Payload = Record<string, unknown> & { hook_event_name: string };

const call = (event: string, tool: string, input: object): Payload => ({
  hook_event_name: event,
  tool_name: tool,
  tool_input: input,
  tool_use_id: randomUUID(),
});
const denied = (): Payload => call("PreToolUse", "Write", { file_path: ".git/config", content: "" });
const finished = (): Payload => call("PostToolUse", "Bash", { command: "ls" });

const CALLS: Record<string, () => Payload> = {
  "a harmless call": () => call("PreToolUse", "Bash", { command: "ls" }),
  "a denied call": denied,
  "a call's result": finished,
  "a session's start": () => ({ hook_event_name: "SessionStart", source: "startup", session_id: randomUUID() }),
};

export const history: Benchmark = {
  name: "history",
  summary: "does the hook slow down as its records grow?",
  options: [],
  async run() {
    const [young, old] = [await projectAfter(FEW), await projectAfter(MANY)];
    console.log(`Time after ${MANY} recorded calls ÷ time after ${FEW}, medians of ${ROUNDS} interleaved rounds`);
    for (const [name, payloadOf] of Object.entries(CALLS)) {
      const samples = interleaved([young, old], ROUNDS, (scratch) => wallMs(scratch, payloadOf()));
      console.log(`  ${name.padEnd(20)}${samples((of) => of(old) / of(young)).toFixed(2)}`);
    }
    return true;
  },
};

/** All in one session, and within the week that the metric covers. */
async function projectAfter(calls: number): Promise<Scratch> {
  const scratch = createScratch();
  process.on("exit", () => {
    scratch.remove();
  });
  scratch.env.PATH = linkTools(path.join(scratch.folder, "bin"));
  await initCheckrein(scratch, "claude-code");
  const start = Date.now() - calls * CALL_GAP_MS;
  for (let n = 0; n < calls; n++) {
    const payload = { session_id: "long", ...(n % DENIED_EVERY === 0 ? denied() : finished()) };
    await runHook(claudeCode, payload, {
      features: [guards, activity],
      cwd: scratch.root,
      env: scratch.env,
      now: start + n * CALL_GAP_MS,
    });
  }
  const { firstTry, rules } = oneShotSummary(projectRecords(findStateHome(scratch.env), scratch.root));
  const recorded = firstTry + (rules["protected/git"]?.denials ?? 0);
  if (recorded !== calls) throw failure(`${recorded} of ${calls} calls were recorded.`);
  return scratch;
}

function wallMs(scratch: Scratch, fields: Payload): number {
  const payload = { session_id: "long", cwd: scratch.root, ...fields };
  const line = handlersFor(scratch, CLAUDE_SETTINGS, payload)[0]?.command ?? "false";
  const start = performance.now();
  const { exit, stderr } = scratch.run("sh", ["-c", line], { input: JSON.stringify(payload), env: hookEnv(scratch) });
  if (exit !== 0) throw failure(`The ${fields.hook_event_name} hook failed: ${stderr}`);
  return performance.now() - start;
}
