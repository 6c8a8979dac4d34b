// The agent's own runs of tests and type checks. They had the agent's environment and the host's word for the exit code,
// so they are hints for the agent and the human, and never stand in for the gate.
import type { Check, HookEvent, Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import type { Effects, RunEffect } from "@checkrein/policy-core";
import * as z from "zod/mini";

const KINDS = ["test", "typecheck"] as const;

export interface Receipt {
  kind: (typeof KINDS)[number];
  /** `unknown` when the host gave no exit code, or the command line hid the runner's. */
  status: "pass" | "fail" | "unknown";
  exit?: number;
  passed?: number;
  failed?: number;
  /** Epoch milliseconds. */
  at: number;
}

const receiptFormat = recordFormat<Receipt>(1, () => {
  const amount = z.optional(z.number());
  const status = z.enum(["pass", "fail", "unknown"]);
  return z.object({ kind: z.enum(KINDS), status, exit: amount, passed: amount, failed: amount, at: z.number() });
});

/** Each matches a program with its arguments. */
const RUNNERS: Record<Receipt["kind"], RegExp> = {
  test: /^(vitest|jest|mocha|pytest|py\.test|rspec|phpunit|playwright test|(go|cargo|bun|deno|dotnet|swift|mix|make) test|cargo nextest|node .*--test|python[\d.]* -m (pytest|unittest)|(npm|pnpm|yarn|bun) (run )?test(:\S+)?)( |$)/,
  typecheck: /^(tsc|vue-tsc|mypy|pyright|cargo check|go vet|(npm|pnpm|yarn|bun) (run )?type-?check)( |$)/,
};
const RUNS_NOTHING = / (--help|-h|--version|--list(Tests)?|--collect-only|--co|--no-run|--init|--showConfig)( |$)/;

/** The latest of each kind. */
export function readReceipts(session: Records): Receipt[] {
  return KINDS.flatMap((kind) => session.read(`receipts/${kind}`, receiptFormat) ?? []);
}

export function recordReceipts(session: Records, receipts: readonly Receipt[]): void {
  for (const receipt of receipts) session.write(`receipts/${receipt.kind}`, receiptFormat, receipt);
}

/** What one finished command has earned. */
export function receiptsFor(
  { exit, output = "" }: Pick<HookEvent<"after-tool">, "exit" | "output">,
  { command, effects }: { command: string; effects: Effects },
  { checks, at }: { checks: readonly Check[]; at: number },
): Receipt[] {
  return KINDS.flatMap((kind): Receipt[] => {
    const run = effects.runs.findLast((one) => command.includes(one.text) && kindOf(one, checks) === kind);
    if (!run) return [];
    const [passed, failed] = kind === "test" ? [amountOf("pass", output), amountOf("fail", output)] : [];
    const own = exit !== undefined && showsExit(command, run.text, exit) ? exit : undefined;
    const status = failed || own ? "fail" : own === 0 ? "pass" : "unknown";
    return [{ kind, status, exit: own, passed, failed, at }];
  });
}

/** The project's own checks count too, whatever they run. */
function kindOf({ program, args, text }: RunEffect, checks: readonly Check[]): Receipt["kind"] | undefined {
  const line = [program, ...args].join(" ");
  if (RUNS_NOTHING.test(line)) return undefined;
  const check = checks.find(({ run }) => run === text);
  return KINDS.find((kind) => RUNNERS[kind].test(line) || check?.name === kind || check?.kind === kind);
}

/** Whether the line's exit code is the runner's. `npm test || true` and `npm test | tail` hide it. */
function showsExit(command: string, runner: string, exit: number): boolean {
  const at = command.lastIndexOf(runner);
  const before = command.slice(0, at);
  const after = command
    .slice(at + runner.length)
    .replace(/\d*(>&\d|&?>>? ?[^\s;&|]+)/g, "")
    .trim();
  if (/\|\||[!`('"]|\b(if|while|until|for)\b/.test(before)) return false;
  return after === "" || (exit === 0 && after.startsWith("&&") && !/[;|&\n]/.test(after.replaceAll("&&", "")));
}

/** The largest figure in the end of the output, as in "3 passed" or "# fail 1". */
function amountOf(word: "pass" | "fail", output: string): number | undefined {
  const pattern = new RegExp(String.raw`\b(\d+) ${word}(?:ed|ing|ures?)?\b|^\W+${word} (\d+)$`, "gm");
  const amounts = Array.from(output.slice(-4000).matchAll(pattern), (match) => Number(match[1] ?? match[2]));
  return amounts.length > 0 ? Math.max(...amounts) : undefined;
}
