import { describeError, type GuardContext, type Prompt } from "@checkrein/contracts";
import type { Effects } from "./effects/public.js";
import type { EffectsGuard } from "./types.js";

type GuardInput = Parameters<EffectsGuard>[0];

// The CLI's bundle and an installed library are two copies of this module, and they must share one list.
const REGISTRY = Symbol.for("checkrein.guards.v1");

function registry(): EffectsGuard[] {
  return ((globalThis as { [REGISTRY]?: EffectsGuard[] })[REGISTRY] ??= []);
}

/** Adds a guard that runs after the built-in rules. It can tighten a verdict, never loosen one. An error gives its name. */
export function registerGuard(guard: EffectsGuard, name?: string): void {
  if (typeof guard !== "function") {
    throw new TypeError(`registerGuard takes a function such as (ctx) => null, but got ${describeValue(guard)}.`);
  }
  registry().push(name === undefined ? guard : Object.defineProperty(guard.bind(undefined), "name", { value: name }));
}

export function clearUserGuards(): void {
  registry().length = 0;
}

/** The guards that some synchronous code registers. They are returned and not kept, to be given as an option. */
export function collectGuards(register: () => void): EffectsGuard[] {
  const outer = registry().splice(0);
  try {
    register();
    return [...registry()];
  } finally {
    registry().splice(0, Infinity, ...outer);
  }
}

export function runUserGuards(ctx: GuardContext, effects: () => Effects, more: readonly EffectsGuard[] = []): Prompt[] {
  // Copies keep one guard from changing which others run, or what they see.
  const copy = (): GuardInput => Object.defineProperty({ ...ctx }, "effects", { get: effects }) as GuardInput;
  return [...registry(), ...more].flatMap((guard, index) => runGuard(guard, index, copy()) ?? []);
}

function runGuard(guard: EffectsGuard, index: number, ctx: GuardInput): Prompt | null {
  const fail = (problem: string): Prompt =>
    policyError(`User guard ${index + 1}${guard.name ? ` (${guard.name})` : ""} ${problem}`);
  try {
    const answer: unknown = guard(ctx);
    if (answer === null) return null;
    if (answer instanceof Promise) {
      // The block below reports the fault. Left unhandled, a rejection would also end the process.
      answer.catch(() => undefined);
      return fail("returned a promise, but a guard must answer at once.");
    }
    return toPrompt(answer) ?? fail(`returned ${describeValue(answer)}, which is neither a Prompt nor null.`);
  } catch (error) {
    return fail(
      `threw: ${error instanceof Error || typeof error === "string" ? describeError(error) : describeValue(error)}`,
    );
  }
}

/** What could not be judged is refused. It has no rule id, so that no config can lower it. */
export function policyError(reason: string): Prompt {
  return {
    kind: "block",
    title: "Policy error",
    reason,
    actions: ["Tell the user about this error: the check itself needs repair."],
  };
}

/** Reads each field once, so that the guard cannot change its answer afterwards. */
function toPrompt(answer: unknown): Prompt | undefined {
  if (typeof answer !== "object" || answer === null) return undefined;
  const { kind, title, reason, actions, userMessage, ruleId } = answer as Record<string, unknown>;
  if (kind !== "block" && kind !== "ask" && kind !== "inform") return undefined;
  if (!isText(title) || !isText(reason)) return undefined;
  if (actions !== undefined && !isTextList(actions)) return undefined;
  if ((userMessage !== undefined && !isText(userMessage)) || (ruleId !== undefined && !isText(ruleId)))
    return undefined;
  return {
    kind,
    title,
    reason,
    ...(actions && { actions: [...actions] }),
    ...(userMessage !== undefined && { userMessage }),
    ...(ruleId !== undefined && { ruleId }),
  };
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isText);
}

function describeValue(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
