// Each case goes to a fresh run of both sides. Their exit codes and both streams must be equal, byte for byte.
import { clip, tailOf, type ProjectContext } from "@checkrein/contracts";
import { sha256, whyInconclusive } from "@checkrein/workspace";
import { SIDES, type Differential, type Side } from "../manifest.js";
import { lineOnMissing } from "../missing.js";
import { describeDifference } from "./excerpts.js";
import { MOST_MIB, runForBytes, type Bytes } from "./run.js";

/** For a side that said something is missing: that line, and a fingerprint of it and of what the side answered. */
type Lacks = Partial<Record<Side, { line: string; fingerprint: string }>>;

/** Only what the report needs, so that a case's output is not kept. */
export type Result =
  | { kind: "same"; fingerprint: string; exit: number; stderr?: string; lacks: Lacks }
  | { kind: "different"; lines: string[]; lacks: Lacks }
  | { kind: "broken"; problem: string; detail?: string };

const MOST_AT_ONCE = 4;

/** In the order of the cases. It ends at the first that a side could not run. */
export async function compareAll(
  cases: readonly Buffer[],
  plan: Differential,
  context: ProjectContext,
): Promise<Result[]> {
  const compare = (index: number): Promise<Result> => compareOne(cases[index] ?? Buffer.of(), index, plan, context);
  const lanes = Math.min(process.getBuiltinModule("node:os").availableParallelism() + 1, MOST_AT_ONCE);
  const results = await inLanes(cases.length, lanes, compare);
  // Commands that share a file or a port can fail from running at once, so a fault counts only if it shows alone too.
  const faults = [...results.entries()].filter(([, { kind }]) => kind !== "same").slice(0, 5);
  for (const [index, result] of faults) {
    if (JSON.stringify(await compare(index)) !== JSON.stringify(result)) return inLanes(cases.length, 1, compare);
  }
  return results;
}

async function inLanes(total: number, lanes: number, compare: (index: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  let [next, end] = [0, total];
  const lane = async (): Promise<void> => {
    for (let index = next++; index < end; index = next++) {
      const result = await compare(index);
      results[index] = result;
      if (result.kind === "broken") end = Math.min(end, index + 1);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return results.slice(0, end);
}

async function compareOne(input: Buffer, index: number, plan: Differential, context: ProjectContext): Promise<Result> {
  const answers: Bytes[] = [];
  for (const side of SIDES) {
    const command = plan[`${side}Run`];
    const answer = await runForBytes(command, context, plan.timeout, Buffer.concat([input, Buffer.from("\n")]));
    const late = answer.exit === null ? `timed out after ${plan.timeout} s` : undefined;
    const why = answer.isFlood ? `printed over ${MOST_MIB} MiB` : (late ?? whyInconclusive(answer.exit));
    if (why)
      return {
        kind: "broken",
        problem: `the ${side} (\`${command}\`) ${why} on case ${index + 1}`,
        detail: tailOf(answer.stderr.toString()),
      };
    answers.push(answer);
  }
  const [source, mirror] = answers as [Bytes, Bytes];
  const lines = describeDifference(source, mirror);
  const lacks = { source: lackOf(source), mirror: lackOf(mirror) };
  if (lines.length > 0) return { kind: "different", lines, lacks };
  const exit = source.exit ?? 0;
  const fingerprint = [exit, sha256(source.stdout), sha256(source.stderr)].join();
  return { kind: "same", fingerprint, exit, lacks, ...(index === 0 && { stderr: tailOf(source.stderr.toString()) }) };
}

function lackOf({ exit, stdout, stderr }: Bytes): Lacks[Side] {
  const line = lineOnMissing(stderr.toString());
  return line === undefined
    ? undefined
    : { line: clip(line, 400), fingerprint: [exit, sha256(stdout), sha256(line)].join() };
}
