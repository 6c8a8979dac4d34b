// The project's own comparison of the two sides.
import { tailOf, type ProjectContext } from "@checkrein/contracts";
import { runCommand, whyInconclusive } from "@checkrein/workspace";
import { blame, couldNotRun, red, type Outcome } from "./findings.js";
import type { Pair } from "./manifest.js";
import { lineOnMissingPart } from "./missing.js";

const TIMEOUT_MS = 900_000;

export async function runParity(pair: Pair, command: string, context: ProjectContext): Promise<Outcome> {
  const { root: cwd, env, signal } = context;
  context.onProgress?.(`${pair.id}: ${command}`);
  const { exit, output } = await runCommand(command, { cwd, env, signal, timeoutMs: TIMEOUT_MS, leavesNothing: true });
  const why = whyInconclusive(exit);
  if (why) return couldNotRun(pair, "parity", `\`${command}\` ${why}`, tailOf(output));
  const missing = lineOnMissingPart(command, { exit, output }, cwd);
  if (missing)
    return couldNotRun(pair, "parity", `\`${command}\` needs something that is missing or not built`, tailOf(missing));
  if (exit === 0) return { kind: "agreed", findings: [], remark: `${pair.id}: the parity passed.` };

  const { subject, fix } = blame(pair);
  const message = `${subject}: the parity \`${command}\` failed (exit ${String(exit)}).`;
  return { kind: "diverged", findings: [red(pair, "parity", { message, detail: tailOf(output), fix })] };
}
