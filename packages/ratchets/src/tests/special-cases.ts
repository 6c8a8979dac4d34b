// Code that answers one test's input with the value that the test expects.
import type { Change, Finding } from "@checkrein/contracts";
import type { Assertion } from "../assertions/collect.js";
import { Matching } from "../match.js";
import { isInTestCode, type Source, type Sources } from "../sources.js";
import { findAll, lineAt, literalsOf, namedFunction, namesOf, quote, type Node } from "../syntax.js";
import { BaseTests } from "./base-tests.js";
import { branchesIn, type Branch } from "./branches.js";
import { isEchoedBy, newEchoes } from "./echoes.js";
import { aboutFile } from "./report.js";

export async function specialCases({ before, after, pairs }: Sources, change: Change): Promise<Finding[]> {
  const old = before.flatMap(branchesIn);
  const { appeared } = new Matching(old, after.flatMap(branchesIn)).by(({ inputs }) => inputs.toSorted().join());
  const findings: Finding[] = [];
  const tests = new BaseTests(change);
  for (const branch of appeared) {
    const { source, node, inputs, owner } = branch;
    // One more entry in a function that already goes by a list of values is its ordinary work.
    const isDispatch = old.some(
      (each) => each.owner === owner && each.inputs.length === inputs.length && isTelling(each.inputs),
    );
    const isPossible = isTelling(inputs) && (isAnswer(branch.result) || isUnmistakable(inputs) || isPoint(inputs));
    // New files cannot be what an old test calls.
    const base = before.find(({ path }) => path === source.path);
    if (isDispatch || !isPossible || !base) continue;
    const known = new Set(
      findAll(base.root, (each) => each.kind === "literal" && !isInTestCode(base, each)).map(({ text }) => text),
    );
    const answer = literalsOf(branch.result);
    if ([...inputs, ...answer].every((literal) => known.has(literal))) continue;

    const mayBeDerived = branch.result.kind === "literal" && isUnmistakable(inputs) && isUnmistakable(answer);
    const match =
      (await tests.mentioning(inputs)).find(({ assertion }) => isAnsweredBy(assertion, branch)) ??
      (await tests.mentioning(mayBeDerived ? answer : [])).find(({ assertion }) => expectsAnswer(assertion, branch));
    if (match) findings.push(singledOut(source, node, match.title));
  }
  for (const echo of pairs.flatMap(newEchoes)) {
    const match = (await tests.mentioning([echo.answer])).find(({ assertion }) => isEchoedBy(assertion, echo));
    if (match) findings.push(singledOut(echo.source, echo.node, match.title));
  }
  return findings;
}

function singledOut({ path, text }: Source, node: Node, title: string): Finding {
  const message = `${quote(text, node)} singles out the input of "${title}", so that test says nothing about other inputs.`;
  const fix = "Remove the special case, and fix the general rule.";
  return aboutFile(path, { category: "code.special_case", status: "red", message, fix }, lineAt(text, node.start));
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

/** Several numbers that must all be just so. A rule would give a range for at least one of them. */
function isPoint(inputs: string[]): boolean {
  return inputs.length > 1 && inputs.every((text) => Math.abs(Number(text)) > 2);
}

/** For a branch on a value that the code works out from the test's input. */
function expectsAnswer({ subject, expected }: Assertion, { owner, result }: Branch): boolean {
  return namesOf(subject).includes(owner) && expected.flatMap(literalsOf).join() === result.text;
}

function isAnswer(result: Node): boolean {
  return literalsOf(result).length > 0 && result.size < 50;
}

function isAnsweredBy(assertion: Assertion, { inputs, result, owner, source }: Branch): boolean {
  const given = literalsOf(assertion.subject);
  const called = namesOf(assertion.subject);
  if (!inputs.every((input) => given.includes(input))) return false;
  const isOwnFunction = findAll(source.root, (node) => called.includes(namedFunction(node)?.name ?? "")).length > 0;
  const isWholeInput = given.every((literal) => inputs.includes(literal));
  if (isOwnFunction && (isUnmistakable(inputs) || (isPoint(inputs) && isWholeInput))) return true;

  const expected =
    assertion.relation === "truthy" ? [String(!assertion.isNegated)] : assertion.expected.flatMap(literalsOf);
  const isSameAnswer = expected.length > 0 && expected.join() === literalsOf(result).join();
  return (
    isSameAnswer &&
    (isWholeInput ? called.includes(owner) || isTelling(expected) : isOwnFunction && isTelling(expected))
  );
}
