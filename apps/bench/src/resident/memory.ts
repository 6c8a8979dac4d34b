// One server's memory over a long session.
import { execFileSync } from "node:child_process";
import { brief, failure, initCheckrein, projectWith } from "../project.js";
import { hookEnv, refusalIn } from "../session/hooks.js";
import { startWiredServer } from "../session/server.js";
import { Session, toolFields } from "../session/session.js";
import { toToolCall } from "../session/tools.js";

export interface Footprint {
  /** Resident set size in MB, at even steps through the run. */
  samples: number[];
  /** The mean round trip of both of a call's events. */
  msPerCall: number;
}

const SAMPLES = 100;
/** One call in so many is refused, so that the log and the counts of repeats grow too. */
const REFUSED_EVERY = 100;

export async function measureMemory(calls: number): Promise<Footprint> {
  const scratch = projectWith({});
  await initCheckrein(scratch, "claude-code", "--resident");
  scratch.commit("Add checkrein");
  const session = await Session.start(scratch);
  await session.submit("Tell me what has changed.");
  const server = await startWiredServer(scratch, hookEnv(scratch));

  const samples: number[] = [];
  const startedAt = performance.now();
  try {
    for (let call = 1; call <= calls; call++) {
      // These are only asked about. None is run.
      const isHarmful = call % REFUSED_EVERY === 0;
      const run = isHarmful ? `git push --force origin topic-${call}` : `git status --short | grep -v file-${call}`;
      const fields = toolFields(toToolCall(scratch, { run }));
      const refusal = refusalIn(await server.ask(session.payload("PreToolUse", fields)), "PreToolUse");
      if (isHarmful === (refusal === undefined)) throw failure(`\`${run}\` got: ${brief(refusal ?? "no refusal")}`);
      if (!isHarmful) {
        const tool_response = { stdout: `A line of output from call ${call}.\n`.repeat(20), stderr: "" };
        refusalIn(await server.ask(session.payload("PostToolUse", { ...fields, tool_response })), "PostToolUse");
      }
      if (call % Math.ceil(calls / SAMPLES) === 0) samples.push(megabytesOf(server.pid));
    }
    return { samples, msPerCall: (performance.now() - startedAt) / calls };
  } finally {
    await server.close();
  }
}

function megabytesOf(pid: number | null): number {
  return (Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) * 1024) / 1e6;
}
