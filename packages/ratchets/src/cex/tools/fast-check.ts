// fast-check's report. The runner around it says which test it belongs to.
import { fold } from "../literals.js";
import { javascriptPins } from "../pins/javascript.js";
import { failedTestsIn, type FailedTest } from "./js-runners.js";
import { counted, noReport, type Failure, type Reading, type Tool } from "./tool.js";

export const fastCheck: Tool = {
  name: "fastcheck",
  inputForm: "js-literal",
  sign: /^\{ seed: -?\d+, path: "/,
  isKeyedBySelector: true,
  read,
  replay: ({ seed, replayPath, selector, module }) =>
    `give fc.assert { seed: ${String(seed)}, path: ${JSON.stringify(replayPath)}, endOnFailure: true } in "${selector ?? ""}" of ${module ?? ""}`,
  pins: javascriptPins,
  sweep: {},
};

const REPORT =
  /Property failed after (\d+) tests?\s+\{ seed: (-?\d+), path: "([\d:]*)".*\s+Counterexample: ([^]*?)\n *Shrunk (\d+) time/;
const A_RUNNER = /^[^\w\n]*(Tests?:? |Test (Files|Suites)|FAIL |not ok |tests \d)|Error\b|\berror TS\d/m;

function read(output: string): Reading {
  const reported = reportsIn(output);
  if (reported.size === 0) return noReport(output, A_RUNNER.test(output));
  const failures = failedTestsIn(output).flatMap((test) => failureOf(test) ?? []);
  const taken = new Set(failures.map(({ seed, replayPath }) => `${String(seed)} ${String(replayPath)}`));
  return counted(failures, reported.size, taken.size);
}

/** By seed and path, since a runner may print a report several times. */
function reportsIn(output: string): Set<string> {
  const reports = output.matchAll(/Property failed after \d+ tests?(?:\s+\{ seed: (-?\d+), path: "([\d:]*)")?/g);
  const whole = Array.from(reports, ([, seed, path]) => (seed === undefined ? "" : `${seed} ${String(path)}`));
  // A summary line may give only a report's first words. Alone, they are a report that was cut short.
  return new Set(whole.some(Boolean) ? whole.filter(Boolean) : whole);
}

function failureOf({ file, titles, report }: FailedTest): Failure | undefined {
  const [found, runs, seed, replayPath, input = "", shrinks] = REPORT.exec(report) ?? [];
  if (found === undefined) return undefined;
  // @fast-check/vitest and @fast-check/jest add the seed to the title.
  const names = titles.map((title) => title.replace(/ \(with seed=-?\d+\)$/, ""));
  const cause = /^ *(?:Caused by:|Got(?: error:)?|\[cause\]:|Cause:\n) *(\S.*)/m.exec(report)?.[1];
  return {
    module: file,
    title: names.at(-1) ?? "",
    selector: names.join(" > "),
    kind: "property",
    input: fold(input),
    assertion: cause?.trim(),
    iterations: Number(runs),
    seed: Number(seed),
    replayPath,
    shrinks: Number(shrinks),
  };
}
