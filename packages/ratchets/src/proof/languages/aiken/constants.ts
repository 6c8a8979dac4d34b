// Expressions that give the same Boolean whatever they are given.
import { closingOf, findAtLevel, openingOf, spells, type Token } from "../../../lexer/index.js";
import { statementEnd } from "./syntax.js";

export interface Constant {
  value: string;
  /** The index after it. */
  end: number;
}

const DEEPEST = 16;
const OPERATOR = /^(?:&&|\|\||[=!]=|\|>)$/;

/** A literal, a block that holds only one, or a `when` or `if` whose branches are all the same one. */
export function constantAt(tokens: readonly Token[], index: number, depth = 0): Constant | undefined {
  const text = tokens[index]?.text;
  if (depth > DEEPEST) return undefined;
  if (text === "True" || text === "False")
    return { value: text, end: index + (spells(tokens, index + 1, "?") ? 2 : 1) };
  if (text === "trace") return constantAt(tokens, statementEnd(tokens, index), depth + 1);
  if (text === "when") return constantWhen(tokens, index, depth + 1);
  if (text === "if") return constantIf(tokens, index, depth + 1);
  if (text !== "{" && text !== "(") return undefined;
  const inner = constantAt(tokens, index + 1, depth + 1);
  return inner?.end === closingOf(tokens, index) ? { value: inner.value, end: inner.end + 1 } : undefined;
}

function constantWhen(tokens: readonly Token[], index: number, depth: number): Constant | undefined {
  const is = findAtLevel(tokens, index + 1, ({ text }) => text === "is" || text === "when");
  if (!spells(tokens, is, "is", "{")) return undefined;
  const close = closingOf(tokens, is + 1);
  let value: string | undefined;
  for (let from = is + 2; ;) {
    const arrow = findAtLevel(tokens, from, ({ text }) => text === "->");
    if (arrow >= close) return value === undefined ? undefined : { value, end: close + 1 };
    const branch = constantAt(tokens, arrow + 1, depth);
    if (!branch || branch.value !== (value ??= branch.value) || OPERATOR.test(tokens[branch.end]?.text ?? ""))
      return undefined;
    from = branch.end;
  }
}

function constantIf(tokens: readonly Token[], index: number, depth: number): Constant | undefined {
  // The condition may hold braces too, so the branch is found from its `else`.
  const otherwise = findAtLevel(tokens, index + 1, ({ text }) => text === "else" || text === "if");
  if (!spells(tokens, otherwise - 1, "}", "else")) return undefined;
  const first = constantAt(tokens, openingOf(tokens, otherwise - 1), depth);
  const rest = first && constantAt(tokens, otherwise + 1, depth);
  return rest?.value === first?.value ? rest : undefined;
}
