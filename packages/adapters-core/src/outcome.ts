// How a tool call ended, as far as its host says.
import type { HookEvent } from "@checkrein/contracts";
import type { Payload } from "./payload.js";

export type Outcome = Pick<HookEvent<"after-tool">, "hasFailed" | "exit" | "output">;

/** For a shell command. `exit` is undefined while it runs, and after an interruption. */
export function shellOutcome(exit: number | undefined, output: string | undefined): Outcome {
  return { hasFailed: exit !== undefined && exit !== 0, exit, output };
}

/** The exit code that a pattern's first group finds in a host's text. */
export function exitIn(text: string | undefined, pattern: RegExp): number | undefined {
  const digits = pattern.exec(text ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** For a result of no fixed shape. Failure needs an explicit sign. */
export function inferOutcome(result: Payload | undefined): Outcome {
  if (!result || result.flag("interrupted")) return { hasFailed: false };
  const exit = result.optionalNumber("exit_code") ?? result.optionalNumber("exitCode");
  const error = result.optionalText("error") ?? result.optionalObject("error")?.optionalText("message");
  const isFlagged = result.raw("success") === false || result.flag("is_error") || result.flag("isError");
  const hasFailed = Boolean(exit) || Boolean(error) || isFlagged;
  const printed = exit === undefined ? [] : ["output", "stdout", "stderr"].map((key) => result.optionalText(key));
  return { hasFailed, exit, output: [...printed, error].filter(Boolean).join("\n") || undefined };
}
