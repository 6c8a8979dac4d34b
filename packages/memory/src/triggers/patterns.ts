// An `error` trigger is a regular expression that anyone may have written, so it is run under a time limit.
import vm from "node:vm";
import { describeError } from "@checkrein/contracts";

const PATTERN_TIME_MS = 50;
const PROBE_LENGTH = 64;

function compile(pattern: string): RegExp {
  return new RegExp(pattern.replace(/^\(\?i\)/, ""), /\\[pP]\{/.test(pattern) ? "imu" : "im");
}

/** Returns a test of one pattern against `text`, which gives undefined if the pattern took too long. */
export function patternTester(text: string): (pattern: string) => boolean | undefined {
  const script = new vm.Script("expression.test(text)");
  const scope = vm.createContext({ text });
  return (pattern) => {
    scope.expression = compile(pattern);
    try {
      return script.runInContext(scope, { timeout: PATTERN_TIME_MS }) === true;
    } catch (error) {
      // These are made in the other context, so they are no instances of our `Error`.
      const { code, name } = error as { code?: string; name?: string };
      if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT" || name === "RangeError" || name === "SyntaxError") return undefined;
      throw error;
    }
  };
}

/** Why a pattern cannot be compiled, if it cannot. */
export function syntaxFaultIn(pattern: string): string | undefined {
  try {
    compile(pattern);
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return describeError(error).replace(/^.*: /s, "").toLowerCase();
  }
}

/** A sentence, if the pattern is invalid or is seen to be slow. */
export function faultInPattern(pattern: string): string | undefined {
  const fault = syntaxFaultIn(pattern);
  if (fault)
    return `"${pattern}" is not a regular expression (${fault}), so it never matches. Put "\\" before a bracket that is meant as text.`;
  // Only a repeated group or a long run of repeats can backtrack without end.
  if (!/\)[*+{]|(?:[*+].*){5}/.test(pattern)) return undefined;
  const words = pattern.replace(/\\./g, "").match(/[\p{L}\p{N} ]+/gu) ?? [];
  const lead = /^\^?([\w :]*)/.exec(pattern)?.[1] ?? "";
  const probes = [...new Set([...words, "a", "1", " ", "a "])].map(
    (unit) => `${lead}${unit.repeat(PROBE_LENGTH)}\u0001`,
  );
  // Twice, as a busy machine can make any one run late.
  const isSlow = probes.some((probe) => (patternTester(probe)(pattern) ?? patternTester(probe)(pattern)) === undefined);
  return isSlow
    ? `"${pattern}" is too slow on some messages, and is then cut off. Take out the repeat within a repeat.`
    : undefined;
}

/** Whether the pattern is only words and dots, or a choice of such, so that it cannot be slow. */
export function isPlain(pattern: string): boolean {
  return !/[*+?{(]/.test(pattern.replace(/\\./g, ""));
}

export function testPlain(pattern: string, text: string): boolean {
  return compile(pattern).test(text);
}

/** Lower-case texts of which a matching message must hold one. Looking for them costs far less than compiling. */
export function needlesOf(pattern: string): string[] {
  let outside = pattern
    .replace(/\\(?:[pPuk][{<][^}>]*[}>]|u\w{4}|x\w\w|c\w|\d+|[^])/g, "\0")
    .replace(/\[[^\]]*\]/g, "\0");
  while (/\([^()]*\)/.test(outside)) outside = outside.replace(/\([^()]*\)/g, "\0");
  return outside.split("|").map((branch) => {
    const certain = branch.replace(/[^](?:[?*]|\{[\d,]*\})/g, "\0").toLowerCase();
    return (certain.match(/[\w :/-]+/g) ?? []).reduce(
      (longest, run) => (run.length > longest.length ? run : longest),
      "",
    );
  });
}
