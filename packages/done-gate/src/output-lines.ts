// Reading a check's output without knowing which runner wrote it.
import { stripTerminalCodes } from "@checkrein/contracts";

const NOISE = [
  // Passing tests.
  /^\s*(ok \d|[✓✔√] |PASS\b|--- PASS|=== RUN|# Subtest:|ok {2})|( \.\.\. ok|\bPASSED\b.*)$/,
  // The frame of a TAP report.
  /^\s*(---|\.\.\.|TAP version \d+|\d+\.\.\d+|(duration_ms|type|failureType|stack):.*)$/,
  // Stack frames in code that the project did not write.
  /[( ]node:[a-z_/]+:\d+|^\s*(at |❯ ).*[\\/]node_modules[\\/]|^\s*(at )?(async )?(new )?(Promise|Array)\b.*\((<anonymous>|index \d+)\)$/,
  /^npm (error|ERR!) (A complete log|code|path|workspace|location|command)\b/,
];

/** A line that names a failure. */
export const FAILURE = /\b(FAIL(ED|URE)?|ERROR|not ok|panicked|Traceback)\b|[Ee]rror\b|\bfail(ed|ing|ure)\b|[✗✖×●]/;

/** The lines that could tell somebody what went wrong. */
export function tellingLines(output: string): string[] {
  // A carriage return redraws its line, so only what follows the last one was left on screen.
  const drawn = output
    .split(/\r*\n/)
    .map((line) => stripTerminalCodes(line.slice(line.lastIndexOf("\r") + 1)).trimEnd());
  const lines = drawn
    .filter((line) => line !== "")
    .map((line) => (line.length > 300 ? `${line.slice(0, 300)}…` : line));
  const telling = lines.filter((line) => !NOISE.some((pattern) => pattern.test(line)));
  return telling.length > 0 ? telling : lines;
}
