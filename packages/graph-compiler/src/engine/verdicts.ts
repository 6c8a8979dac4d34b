// What an answer says about the work.
import type { AgentNode, Halt, ParkedNode } from "../plan.js";
import { fieldOf } from "./json.js";
import type { Run } from "./run-state.js";

/** Ends the run if the node's condition holds for one of its answers, and returns whether it did. */
export function haltOn(answers: readonly unknown[], { id, halt }: AgentNode | ParkedNode, run: Run): boolean {
  const answer = halt && answers.find((one) => holds(halt, one));
  if (!halt || answer === undefined) return false;
  run.note(id, "HALTED", `${halt.reason} (${halt.field} is ${JSON.stringify(fieldOf(answer, halt.field) ?? null)})`);
  run.end("HALTED");
  return true;
}

export function holds({ field, op, value }: Omit<Halt, "reason">, answer: unknown): boolean {
  const got = fieldOf(answer, field);
  if (op === "==" || op === "!=") return (got === value) === (op === "==");
  if (typeof got !== typeof value) return false;
  const order = compare(got, value);
  return { "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0 }[op];
}

/** Numbers as numbers, and all else as text, by code unit. */
export function compare(a: unknown, b: unknown): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return String(a) < String(b) ? -1 : Number(String(a) > String(b));
}

/** A check that was red, or a proof that nobody ran. With one of these a run is not complete. */
function doubtIn(answer: unknown, contract: string): string | undefined {
  const exit = fieldOf(answer, "exit");
  if ((contract === "HarnessCheckV1" || contract === "ExecutionV1") && typeof exit === "number" && exit !== 0)
    return `The check exited ${exit}.`;
  return contract === "ProofV1" && fieldOf(answer, "verdict") === "UNPROVEN"
    ? "No checker ran, so nothing is proven."
    : undefined;
}

/** A reviewer's no. */
export function isAgainst(answer: unknown, contract: string): boolean {
  const verdict = fieldOf(answer, "verdict");
  return (
    (contract === "RedTeamV1" && verdict === "BLOCK") ||
    (contract === "ProofV1" && verdict === "WEAKENED") ||
    (contract === "VerdictV1" && fieldOf(answer, "refuted") === true)
  );
}

export function noteDoubts(
  answers: readonly unknown[],
  { id, contract, verifies }: AgentNode | ParkedNode,
  run: Run,
): void {
  // No `haltWhen` can test a boolean, so this is all that keeps a refuted node out of a complete run.
  const isRefuted =
    verifies !== undefined && contract === "VerdictV1" && answers.some((answer) => isAgainst(answer, contract));
  const [doubt] = isRefuted
    ? [`It refutes ${verifies}.`]
    : answers.flatMap((answer) => doubtIn(answer, contract) ?? []);
  if (doubt && !run.has(id, "HALTED")) run.note(id, "INCOMPLETE", doubt);
}
