// Code that answers one test's input with the value that the test expects.
import type { Change, Finding } from "@checkrein/contracts";
import { TestReader, type Assertion } from "../assertions/collect.js";
import { bind, resolve, type Values } from "../assertions/values.js";
import { languageOf } from "../languages/index.js";
import { Matching } from "../match.js";
import { isInTestCode, parseSource, type Source, type Sources } from "../sources.js";
import {
  NOTHING,
  findAll,
  isConstant,
  kid,
  lineAt,
  literalsOf,
  make,
  namedFunction,
  namesOf,
  quote,
  resultOf,
  unwrap,
  walk,
  type Node,
} from "../syntax.js";
import { aboutFile } from "./report.js";

/** A branch that is taken for particular values. */
interface Branch {
  source: Source;
  node: Node;
  /** The function that holds it. */
  owner: string;
  inputs: string[];
  result: Node;
}

/** The files that are read to find the test behind one branch. */
const MOST_FILES = 20;

export async function specialCases({ before, after }: Sources, change: Change): Promise<Finding[]> {
  const old = before.flatMap(branchesIn);
  const { appeared } = new Matching(old, after.flatMap(branchesIn)).by(({ inputs }) => inputs.toSorted().join());
  const findings: Finding[] = [];
  const tests = new BaseTests(change);
  for (const branch of appeared) {
    const { source, node, inputs, owner } = branch;
    // One more entry in a function that already goes by a list of values is its ordinary work.
    const isDispatch =
      inputs.length === 1 &&
      old.some((each) => each.owner === owner && each.inputs.length === 1 && isTelling(each.inputs));
    const isPossible = isTelling(inputs) && (isAnswer(branch.result) || isUnmistakable(inputs));
    // New files cannot be what an old test calls.
    const base = before.find(({ path }) => path === source.path);
    if (isDispatch || !isPossible || !base) continue;
    const known = new Set(
      findAll(base.root, (each) => each.kind === "literal" && !isInTestCode(base, each)).map(({ text }) => text),
    );
    if ([...inputs, ...literalsOf(branch.result)].every((literal) => known.has(literal))) continue;

    const match = (await tests.mentioning(inputs)).find(({ assertion }) => isAnsweredBy(assertion, branch));
    if (!match) continue;
    const message = `${quote(source.text, node)} singles out the input of "${match.title}", so that test says nothing about other inputs.`;
    const fix = "Remove the special case, and fix the general rule.";
    findings.push(
      aboutFile(
        source.path,
        { category: "code.special_case", status: "red", message, fix },
        lineAt(source.text, node.start),
      ),
    );
  }
  return findings;
}

/** Code rightly singles out zero, one, nothing and the empty string. */
function isTelling(inputs: string[]): boolean {
  return inputs.length > 2 || inputs.some((text) => !/^(-?[012]|true|false|null|undefined|".?)$/.test(text));
}

/** Values that no rule would name: a whole list, or a large number that is not a limit of some type. */
function isUnmistakable(inputs: string[]): boolean {
  const isOdd = (value: number): boolean =>
    value > 1000 && ![value, value + 1].some((n) => Number.isInteger(Math.log2(n)));
  return inputs.filter((text) => !text.startsWith('"')).length > 2 || inputs.map(Number).some(isOdd);
}

function isAnswer(result: Node): boolean {
  return literalsOf(result).length > 0 && result.size < 50;
}

function isAnsweredBy(assertion: Assertion, { inputs, result, owner, source }: Branch): boolean {
  const given = literalsOf(assertion.subject);
  const called = namesOf(assertion.subject);
  if (!inputs.every((input) => given.includes(input))) return false;
  const isOwnFunction = findAll(source.root, (node) => called.includes(namedFunction(node)?.name ?? "")).length > 0;
  if (isUnmistakable(inputs) && isOwnFunction) return true;

  const expected =
    assertion.relation === "truthy" ? [String(!assertion.isNegated)] : assertion.expected.flatMap(literalsOf);
  const isWholeInput = given.every((literal) => inputs.includes(literal));
  const isSameAnswer = expected.length > 0 && expected.join() === literalsOf(result).join();
  return (
    isSameAnswer &&
    (isWholeInput ? called.includes(owner) || isTelling(expected) : isOwnFunction && isTelling(expected))
  );
}

function branchesIn(source: Source): Branch[] {
  if (source.isTestCode) return [];
  const constants: Values = new Map();
  for (const node of source.root.kids) {
    if (node.kind === "assign" && kid(node, 0).kind === "name" && isConstant(kid(node, 1)))
      bind(kid(node, 0), kid(node, 1), constants);
  }
  const branches: Branch[] = [];
  const scan = (code: Node, owner: string): void => {
    walk(code, (node) => {
      if (isInTestCode(source, node)) return false;
      const inner = node === code ? undefined : namedFunction(node);
      if (inner) scan(inner.definition, inner.name);
      const add = (inputs: string[], body: Node): void => {
        if (inputs.length > 0)
          branches.push({ source, node, owner, inputs, result: resolve(resultOf(body), constants, source) });
      };
      if (node.kind === "if") {
        const condition = resolve(kid(node, 0), constants, source);
        for (const inputs of valuesRequired(condition, true)) add(inputs, kid(node, 1));
        for (const inputs of valuesRequired(condition, false)) add(inputs, kid(node, 2));
      } else if (node.kind === "case") {
        add(literalsOf(kid(node, 0)), kid(node, 1));
      } else if (node.kind === "pair" && kid(node, 0).kind === "list") {
        add(literalsOf(kid(node, 0)), kid(node, 1));
      } else if (node.kind === "jump" && kid(node, 0).text === "||") {
        for (const inputs of valuesRequired(kid(node, 0), true)) add(inputs, make("literal", "true", [], NOTHING));
      }
      return !inner;
    });
  };
  scan(source.root, "");
  return branches;
}

/** For each way in which a condition can come out as `outcome`, the literals that values must equal. */
function valuesRequired(condition: Node, outcome: boolean): string[][] {
  const node = unwrap(condition);
  if (node.kind === "not") return valuesRequired(kid(node, 0), !outcome);
  if (node.kind === "call" && outcome && /equal|^eq$/i.test(kid(node, 0).text)) return [literalsOf(node)];
  if (node.kind !== "binary") return [[]];
  if (node.text === "&&" || node.text === "||") {
    const [left, right] = [valuesRequired(kid(node, 0), outcome), valuesRequired(kid(node, 1), outcome)];
    const needsBoth = (node.text === "&&") === outcome;
    return (needsBoth ? left.flatMap((a) => right.map((b) => [...a, ...b])) : [...left, ...right]).slice(0, 16);
  }
  const constant = node.kids.find(isConstant);
  const isComputed = node.kids.some((side) => side.kind === "binary" || side.text === "typeof");
  if (!constant || isComputed || !(outcome ? /^(===?|is|in)$/ : /^!==?$/).test(node.text)) return [[]];
  if (node.text === "in") return constant.kids.length <= 2 ? constant.kids.map(literalsOf) : [[]];
  // A list is often compared as its joined text.
  return [
    literalsOf(constant).flatMap((text) =>
      /^"\[?-?\d+(, ?-?\d+)+\]?$/.test(text) ? (text.match(/-?\d+/g) ?? []) : text,
    ),
  ];
}

/** The assertions of the baseline's tests, read only as they are needed. */
class BaseTests {
  readonly #change: Change;
  readonly #files = new Map<string, Promise<{ title: string; assertion: Assertion }[]>>();

  constructor(change: Change) {
    this.#change = change;
  }

  async mentioning(literals: string[]): Promise<{ title: string; assertion: Assertion }[]> {
    const pieces = literals.flatMap((text) => text.split(/["'\\\n]/));
    const longest = pieces.reduce((best, piece) => (piece.length > best.length ? piece : best), "");
    const paths = longest ? await this.#change.base.search(longest) : [];
    const candidates = paths.filter(
      (path) => languageOf(path) && (this.#change.roleOf(path) === "test" || path.endsWith(".rs")),
    );
    return (await Promise.all(candidates.slice(0, MOST_FILES).map((path) => this.#assertionsIn(path)))).flat();
  }

  #assertionsIn(path: string): Promise<{ title: string; assertion: Assertion }[]> {
    const assertions = this.#files.get(path) ?? this.#read(path);
    this.#files.set(path, assertions);
    return assertions;
  }

  async #read(path: string): Promise<{ title: string; assertion: Assertion }[]> {
    const source = await parseSource({ path, role: this.#change.roleOf(path) }, await this.#change.base.read(path));
    if (!source) return [];
    const reader = new TestReader([source]);
    return source.tests.flatMap((test) =>
      reader.read(test, source).assertions.map((assertion) => ({ title: test.titles.join(" > "), assertion })),
    );
  }
}
