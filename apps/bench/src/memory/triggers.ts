// What triggered lessons add to a hook call.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { LESSONS_FILE } from "@checkrein/contracts";
import type { Scratch } from "@checkrein/testkit";
import { CLI } from "../checkout.js";
import { HARMLESS, interleaved } from "../hook/measure.js";
import { brief, failure, projectWith } from "../project.js";
import { FIRING, lessonsFile } from "./lessons.js";

const LESSONS = 500;
const ROUNDS = 101;

interface Call {
  event: string;
  fields: (root: string) => object;
  /** Whether it gives a lesson. It is then made by a new sub-agent each time, for whom none is resting. */
  fires?: boolean;
}

const shell = (command: string): object => ({ tool_name: "Bash", tool_input: { command } });
const edit =
  (file: string) =>
  (root: string): object => ({
    tool_name: "Edit",
    tool_input: { file_path: path.join(root, file), old_string: "a", new_string: "b" },
  });

const CALLS: Record<string, Call> = {
  "a shell call that matches none": { event: "PreToolUse", fields: () => shell(HARMLESS) },
  "an edit that matches none": { event: "PreToolUse", fields: edit("src/other/a.ts") },
  "a shell call that gets one": { event: "PreToolUse", fields: () => shell(FIRING.command), fires: true },
  "an edit that gets one": { event: "PreToolUse", fields: edit(FIRING.file), fires: true },
  "a failure that matches none": {
    event: "PostToolUseFailure",
    fields: () => ({ ...shell(HARMLESS), error: "Exit code 1\nfatal: the build failed" }),
  },
};

/** Returns the most that they add to any call, in units of `node -e 0`. */
export function measureTriggers(): number {
  const [bare, taught] = [
    projectWith({}),
    projectWith({ [LESSONS_FILE]: lessonsFile(LESSONS, { isTriggered: true }) }),
  ];
  const floor = (): unknown => bare.run("node", ["-e", "0"]);
  const pairs = Object.entries(CALLS).map(([name, call]) => ({
    name,
    none: hookCall(bare, call, false),
    some: hookCall(taught, call, call.fires ?? false),
  }));
  const all = [floor, ...pairs.flatMap(({ none, some }) => [none, some])];
  // The first calls fill the caches.
  all.forEach(wallMs);
  const samples = interleaved(all, ROUNDS, wallMs);

  console.log(`What ${LESSONS} triggered lessons add ÷ \`node -e 0\`, medians of ${ROUNDS} interleaved rounds`);
  const added = pairs.map(({ name, none, some }) => {
    const ratio = samples((of) => (of(some) - of(none)) / of(floor));
    console.log(`  ${name.padEnd(34)}${ratio.toFixed(3)}`);
    return ratio;
  });
  return Math.max(...added);
}

function hookCall(project: Scratch, { event, fields }: Call, givesLesson: boolean): () => void {
  const session = { session_id: randomUUID(), cwd: project.root, hook_event_name: event };
  return () => {
    const input = JSON.stringify({
      ...session,
      ...fields(project.root),
      tool_use_id: randomUUID(),
      agent_id: randomUUID(),
    });
    const { exit, stdout, stderr } = project.run("node", [CLI, "hook", "claude-code", event], { input });
    if (exit !== 0 || (givesLesson ? !stdout.includes("Project memory") : stdout !== ""))
      throw failure(`The hook gave an unexpected answer: ${brief(stdout + stderr)}`);
  };
}

function wallMs(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}
