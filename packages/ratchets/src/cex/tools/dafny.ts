// `dafny verify`. With `--extract-counterexample` it gives the failing state too.
import { posix } from "node:path";
import { quoteForShell } from "@checkrein/workspace";
import { DAFNY, lex, splitAtLevel, type Token } from "../../lexer/index.js";
import { dafnyDeclarations } from "../../proof/languages/dafny/syntax.js";
import { fold } from "../literals.js";
import { dafnyPins } from "../pins/dafny.js";
import { counted, noReport, sumOf, type Failure, type Reading, type Run, type Tool } from "./tool.js";

export const dafny: Tool = {
  name: "dafny",
  inputForm: "dafny-model",
  sign: /^Dafny program verifier finished with /,
  version: /^Dafny (?:version )?(\d+\.\d+\.\d+)/m,
  read,
  replay: ({ module, selector }) =>
    `dafny verify --extract-counterexample --filter-symbol ${quoteForShell(selector ?? "")} ${quoteForShell(module ?? "")}`,
  pins: dafnyPins,
};

const ERROR = /^(\S.*?\.dfy)(?:\[[^\]\n]*\])?\((\d+)[,:][\d,:-]+\): Error\b[^:\n]*: (.*)/;
/** The solver gave up, which says nothing about any input. */
const GAVE_UP = /\btimed out\b|\bout of (resource|memory)\b|\binconclusive\b/;
/** Older versions print one counterexample, below all the errors. */
const AT_THE_END = /^[ \t]*Counterexample\b.*:\s*$/m;

function read(output: string, run: Run): Reading {
  if (/\b(parse|resolution\/type) errors? detected/.test(output)) return { failures: [] };
  const [, atTheEnd = ""] = output.split(AT_THE_END);
  const reports = output.split(/\n(?=\S.*?\): (?:Error|Warning)\b)/).filter((report) => ERROR.test(report));
  const expected = sumOf(/finished with \d+ [\w ]*verified, (\d+) errors?/g, output);
  if (reports.length + expected === 0)
    return noReport(output, /Dafny program verifier|\bError\b|\): Warning/.test(output));

  const failures: Failure[] = [];
  for (const report of reports) {
    const [, file = "", line = "", message = ""] = ERROR.exec(report) ?? [];
    if (GAVE_UP.test(message)) continue;
    const own = report.split(AT_THE_END)[0]?.split("Related counterexample:")[1];
    const input = initialState(own ?? (failures.length === 0 ? atTheEnd : ""));
    const module = file.replaceAll("\\", "/").replace(/^\.\//, "");
    const source = run.read(module) ?? "";
    const title = declarationAt(source, Number(line)) ?? posix.basename(module);
    // Two assertions of one method fail in the same words.
    const isRepeat = failures.some(
      (other) => other.module === module && other.title === title && other.assertion === message.trim(),
    );
    const statement = fold(source.split("\n")[Number(line) - 1] ?? `line ${line}`);
    const assertion = isRepeat ? `${message.trim()}: ${statement}` : message.trim();
    failures.push({ module, title, selector: title, kind: "verification", input, assertion });
  }
  return counted(failures, expected, reports.length);
}

function declarationAt(source: string, line: number): string | undefined {
  return dafnyDeclarations(source)?.findLast(({ name, tokens }) => name && (tokens[0]?.line ?? 0) <= line)?.name;
}

/** As `x == 1, y == 2`, from either `x : int = 1` or `assume 1 == x && …;`. */
function initialState(counterexample: string): string | undefined {
  const [, ...lines] = counterexample.split(/initial state:?/)[1]?.split("\n") ?? [];
  const end = lines.findIndex((line) => /\.dfy\S*\(\d|^[ \t]*(\d*\s*\||Dafny program|At ")/.test(line));
  const state = lines.slice(0, end < 0 ? undefined : end).join("\n");
  const assumed = /^[ \t]*assume\b([^]*);\s*$/m.exec(state)?.[1];
  const typed = Array.from(
    state.matchAll(/^[ \t]*([^\s:]+) ?: ?[^=\n]*= (.*)/gm),
    ([, name = "", value = ""]) => `${name} == ${value}`,
  );
  return (assumed === undefined ? typed : factsIn(assumed)).map(fold).join(", ") || undefined;
}

function factsIn(assumed: string): string[] {
  const textOf = (tokens: Token[]): string => assumed.slice(tokens[0]?.start, tokens.at(-1)?.end);
  const namesSomething = (tokens: Token[]): boolean =>
    tokens.some(({ kind, text }) => kind === "word" && !/^(true|false|null|map|multiset|as|bv\d+)$/.test(text));
  const tokens = lex(assumed, DAFNY);
  if (!tokens) return [assumed];
  return splitAtLevel(tokens, "&&").flatMap((fact) => {
    const [left = [], right, more] = splitAtLevel(fact, "==");
    if (textOf(fact) === "true") return [];
    return right && !more && !namesSomething(left) ? `${textOf(right)} == ${textOf(left)}` : textOf(fact);
  });
}
