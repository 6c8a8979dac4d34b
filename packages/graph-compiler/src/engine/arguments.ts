import type { Plan } from "../plan.js";
import { isRecord, own } from "./json.js";

/** From an object, a JSON string, or bare text, which is the `target`. */
export function toArguments(given: unknown): Record<string, unknown> {
  if (typeof given !== "string") return isRecord(given) ? given : {};
  if (!given.trim().startsWith("{")) return given.trim() === "" ? {} : { target: given.trim() };
  try {
    return toArguments(JSON.parse(given));
  } catch (error) {
    if (error instanceof SyntaxError) return { target: given.trim() };
    throw error;
  }
}

/** With the defaults filled in. `0` and `false` count as supplied. */
export function resolveArguments(
  { requiredArgs, argDefaults, nodes }: Plan,
  given: Readonly<Record<string, unknown>>,
): { args: Record<string, unknown>; missing: string[] } {
  const supplied = Object.entries(given).filter(([name, value]) => (value ?? "") !== "" && !name.startsWith("_"));
  const args = { ...argDefaults, ...Object.fromEntries(supplied) };
  // With no confirmation a campaign runs up to its effect, so that the person can see what they would confirm.
  const mayWait = nodes.some((node) => node.kind === "agent" && node.guards);
  return {
    args,
    missing: requiredArgs.filter((name) => own(args, name) === undefined && !(mayWait && name === "confirm")),
  };
}
