// proptest, under `cargo test` or nextest.
import { quoteForShell } from "@checkrein/workspace";
import { fold } from "../literals.js";
import { rustPins } from "../pins/rust.js";
import { counted, noReport, numberIn, type Failure, type Reading, type Tool } from "./tool.js";

export const proptest: Tool = {
  name: "proptest",
  inputForm: "rust-debug",
  sign: /^((thread '.*)?Test failed: .*; |(left|right): .*; )?minimal failing input: |^successes: \d+$/,
  version: /\bproptest[- ]v?(\d+\.\d+\.\d+)/,
  read,
  replay: ({ selector, seed }) =>
    `${seed == null ? "" : `PROPTEST_RNG_SEED=${quoteForShell(String(seed))} `}cargo test ${quoteForShell(selector ?? "")}`,
  pins: rustPins,
  sweep: {
    command: "cargo test",
    env: (seed, cases) => ({ PROPTEST_RNG_SEED: String(seed), PROPTEST_CASES: String(cases) }),
  },
};

const INPUT = "minimal failing input: ";

function read(output: string): Reading {
  const expected = output.split(INPUT).length - 1;
  if (expected === 0)
    return noReport(output, /^[ \t]*(test result:|error\b|running \d+ test)|panicked at/m.test(output));
  // Each case that panics while shrinking is reported too, without an input.
  return counted(
    output.split(/^(?= *thread '.*panicked at )/m).flatMap((panic) => failureOf(panic) ?? []),
    expected,
  );
}

function failureOf(panic: string): Failure | undefined {
  const [, title, place] = /^ *thread '([^']+)'(?: \(\d+\))? panicked at (?:(\S.*?):\d+:\d+:$)?/m.exec(panic) ?? [];
  const [from, at] = [panic.indexOf("Test failed: "), panic.indexOf(INPUT)];
  if (title === undefined || from < 0 || at < from) return undefined;
  const rest = panic.slice(at + INPUT.length);
  const end = rest.search(/^[ \t]*successes: \d/m);
  if (end < 0) return undefined;
  // Before Rust 1.73, the place came after the message.
  const file = place ?? /^', (.+?):\d+:\d+/m.exec(rest)?.[1] ?? "";
  const message = fold(panic.slice(from + "Test failed: ".length, at));
  return {
    module: file.replaceAll("\\", "/"),
    title,
    selector: title,
    kind: "property",
    input: fold(rest.slice(0, end)),
    assertion: message.replace(/( at \S+:\d+)?[.;]$/, ""),
    iterations: numberIn(/successes: (\d+)/, rest.slice(end)),
  };
}
