// Whole runs of the real Claude Code against a scripted model, with each hook and with none.
import { claudeCode, runHost, type Step } from "@checkrein/testkit/rig";
import type { Scratch } from "@checkrein/testkit";
import { HOSTS_CACHE } from "../checkout.js";
import { installPeer, PEER_NAME } from "../hook/contenders.js";
import { brief, failure, initCheckrein, projectWith } from "../project.js";
import { CLAUDE_SETTINGS } from "../session/hooks.js";

export const NO_HOOK = "no hook";
export const RESIDENT = "checkrein, resident";

const WORK = { "notes.txt": "Uncommitted work.\n" };
const RUN_LIMIT_MS = 20 * 60_000;

/** The milliseconds of each round's run, by contender. */
export async function timeRuns(calls: number, rounds: number): Promise<Map<string, number[]>> {
  const peer = { type: "command", command: ["node", ...installPeer()].map((word) => `'${word}'`).join(" ") };
  const peersHooks = { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [peer] }] } };
  const contenders = [
    { name: NO_HOOK, project: projectWith({ "notes.txt": "" }) },
    { name: RESIDENT, project: await governed("--resident") },
    { name: "checkrein, command hook", project: await governed() },
    { name: PEER_NAME, project: projectWith({ "notes.txt": "", [CLAUDE_SETTINGS]: JSON.stringify(peersHooks) }) },
  ];

  // Fills the disk cache, and any code cache that a contender keeps.
  for (const { name, project } of contenders) await timeRun(name, project, 2);
  const times = new Map(contenders.map(({ name }): [string, number[]] => [name, []]));
  for (let round = 0; round < rounds; round++) {
    const first = round % contenders.length;
    for (const { name, project } of [...contenders.slice(first), ...contenders.slice(0, first)]) {
      times.get(name)?.push(await timeRun(name, project, calls));
    }
  }
  return times;
}

async function governed(...flags: string[]): Promise<Scratch> {
  const project = projectWith({ "notes.txt": "" });
  await initCheckrein(project, "claude-code", ...flags);
  project.commit("Add checkrein");
  return project;
}

async function timeRun(name: string, scratch: Scratch, calls: number): Promise<number> {
  scratch.write(WORK);
  const harmless = Array.from({ length: calls }, (_, index): Step => ({ shell: `echo call-${index}` }));
  // The last call shows that the hook is still judging. It risks only this scratch project's file.
  const steps = [...harmless, { shell: "git reset --hard" }];
  // The rig's own hooks are in the user's settings.
  const args = ["--setting-sources", "project"];

  const startedAt = performance.now();
  const run = await runHost(claudeCode, { scratch, cache: HOSTS_CACHE, steps, args, timeoutMs: RUN_LIMIT_MS });
  const elapsed = performance.now() - startedAt;

  if (run.exit !== 0) throw failure(`${name}: Claude Code failed: ${brief(run.stderr || run.stdout)}`);
  const lost = harmless.findIndex((_, index) => !run.requests[index + 1]?.news.startsWith(`call-${index}`));
  if (lost >= 0) throw failure(`${name}: call ${lost} did not run: ${brief(run.requests[lost + 1]?.news ?? "")}`);
  const isKept = scratch.read("notes.txt") === WORK["notes.txt"];
  if (isKept === (name === NO_HOOK)) throw failure(`${name}: the hard reset ${isKept ? "did not run" : "ran"}.`);
  return elapsed;
}
