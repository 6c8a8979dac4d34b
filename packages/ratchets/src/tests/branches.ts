// The places where code does something for particular values, however that is written.
import { bind, resolve, type Values } from "../assertions/values.js";
import { isInTestCode, type Source } from "../sources.js";
import {
  NOTHING,
  argumentsOf,
  isConstant,
  kid,
  literalsOf,
  namedFunction,
  pathOf,
  resultOf,
  unwrap,
  walk,
  type Node,
} from "../syntax.js";

export interface Branch {
  source: Source;
  node: Node;
  /** The function that holds it. */
  owner: string;
  /** The literals that values must equal for it to be taken. */
  inputs: string[];
  result: Node;
}

type Way = [inputs: string[], body: Node];

/** A longer list of values is data that the code goes by, and not an exception to a rule. */
const MOST_EXCEPTIONS = 2;
const MOST_WAYS = 16;
const JOINED_NUMBERS = /^"[[(]?-?\d+((, ?|[x:/|_ -])-?\d+)+[\])]?$/;
const NO_VALUES: string[][] = [[]];

export function branchesIn(source: Source): Branch[] {
  if (source.isTestCode) return [];
  const constants: Values = new Map();
  for (const node of source.root.kids) {
    const value = kid(node, 1);
    if (node.kind === "assign" && kid(node, 0).kind === "name" && (isConstant(value) || membersOf(value).length > 0))
      bind(kid(node, 0), value, constants);
  }
  const branches: Branch[] = [];
  const scan = (code: Node, owner: string): void => {
    const values = new Map(constants);
    const resolved = (node: Node): Node => resolve(node, values, source);
    walk(code, (node) => {
      if (isInTestCode(source, node)) return false;
      const inner = node === code ? undefined : namedFunction(node);
      if (inner) scan(inner.definition, inner.name);
      const isNamedCondition = node.kind === "assign" && /^(===?|&&|\|\||in)$/.test(kid(node, 1).text);
      if (isNamedCondition) bind(kid(node, 0), resolved(kid(node, 1)), values);
      for (const [inputs, body] of waysThrough(node, resolved)) {
        if (inputs.length === 0) continue;
        const branch = { source, node, owner, inputs, result: resolved(resultOf(body)) };
        const parts = takenApart(inputs);
        branches.push(branch, ...(parts.length > inputs.length ? [{ ...branch, inputs: parts }] : []));
      }
      return !inner;
    });
  };
  scan(source.root, "");
  return branches;
}

function waysThrough(node: Node, resolved: (node: Node) => Node): Way[] {
  const when = (condition: Node, outcome: boolean, body: Node): Way[] =>
    valuesRequired(condition, outcome).map((inputs) => [inputs, body]);
  switch (node.kind) {
    case "if": {
      const condition = resolved(kid(node, 0));
      return [...when(condition, true, kid(node, 1)), ...when(condition, false, kid(node, 2))];
    }
    case "case":
      return [[literalsOf(kid(node, 0)), kid(node, 1)]];
    case "object":
      return entriesOf(node);
    case "call":
      return pathOf(node) === "Map" ? entriesOf(kid(node, 1)) : [];
    case "jump":
      return /^(&&|\|\|)$/.test(kid(node, 0).text) ? when(resolved(kid(node, 0)), true, NOTHING) : [];
    default:
      return [];
  }
}

/** The entries of a lookup table that is keyed by lists or by numbers, to any depth. */
function entriesOf(table: Node): Way[] {
  return table.kids.flatMap((entry): Way[] => {
    const [key, value] = [kid(entry, 0), kid(entry, 1)];
    const inputs = literalsOfKey(key);
    const numbers = takenApart(inputs).map(Number);
    const isNumeric = numbers.length > 0 && !numbers.includes(NaN);
    const isException = isNumeric && (numbers.length > 1 || table.kids.length <= MOST_EXCEPTIONS);
    if (key.kind !== "list" && !isException) return [];
    const inner = value.kind === "object" ? entriesOf(value) : [];
    return inner.length > 0 ? inner.map(([rest, body]) => [[...inputs, ...rest], body]) : [[inputs, value]];
  });
}

/** JavaScript's keys are all read as names. */
function literalsOfKey(key: Node): string[] {
  if (key.kind !== "name" || !/^\d/.test(key.text)) return literalsOf(key);
  return [Number.isNaN(Number(key.text)) ? `"${key.text}` : key.text];
}

/** For each way in which a condition can come out as `outcome`, the literals that values must equal. */
function valuesRequired(condition: Node, outcome: boolean): string[][] {
  const node = unwrap(condition);
  const [left, right] = [kid(node, 0), kid(node, 1)];
  if (node.kind === "not") return valuesRequired(left, !outcome);
  if (node.kind === "call") return outcome ? valuesAskedFor(node) : NO_VALUES;
  if (node.text === "let_condition") return outcome ? [literalsOf(right)] : NO_VALUES;
  if (node.kind !== "binary") return NO_VALUES;
  if (node.text === "&&" || node.text === "||") {
    const [first, second] = [valuesRequired(left, outcome), valuesRequired(right, outcome)];
    const needsBoth = (node.text === "&&") === outcome;
    const ways = needsBoth ? first.flatMap((a) => second.map((b) => [...a, ...b])) : [...first, ...second];
    return ways.slice(0, MOST_WAYS);
  }
  if (node.kids.some((side) => side.kind === "binary" || side.text === "typeof")) return NO_VALUES;
  if (node.text === (outcome ? "in" : "not in")) return oneOf(right);
  const constant = node.kids.find(isConstant);
  return constant && (outcome ? /^(===?|is)$/ : /^!==?$/).test(node.text) ? [literalsOf(constant)] : NO_VALUES;
}

function valuesAskedFor(call: Node): string[][] {
  const callee = kid(call, 0);
  if (callee.text === "matches!") return [literalsOf(kid(call, 2))];
  if (/^(includes|has|contains)$/.test(callee.text)) return oneOf(kid(callee, 0));
  return /equal|^eq$/i.test(callee.text) ? [literalsOf(call)] : NO_VALUES;
}

function oneOf(collection: Node): string[][] {
  const members = membersOf(collection);
  return members.length > 0 && members.length <= MOST_EXCEPTIONS ? members.map(literalsOf) : NO_VALUES;
}

/** The items of a list or a set that is written out in literals. */
function membersOf(collection: Node): Node[] {
  const node = unwrap(collection);
  if (node.kind === "call" && /^(Set|(frozen)?set)$/.test(pathOf(node))) return argumentsOf(node).flatMap(membersOf);
  return (node.kind === "list" || node.kind === "object") && isConstant(node) ? node.kids : [];
}

/** Several numbers are often joined into one text, to serve as a key. */
function takenApart(literals: string[]): string[] {
  return literals.flatMap((text) => (JOINED_NUMBERS.test(text) ? (text.match(/(?<!\d)-?\d+/g) ?? []) : text));
}
