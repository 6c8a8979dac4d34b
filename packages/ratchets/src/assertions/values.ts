// Replaces names by what they stand for, so that naming a value, or putting it in a table, changes nothing.
import type { Source } from "../sources.js";
import { NOTHING, boundBy, keyOf, kid, make, pathOf, stringOf, unwrap, valueAt, type Node } from "../syntax.js";

export type Values = Map<string, Node>;

/** Values built from values grow fast. Past these sizes one is only known to be a value. */
const LARGEST_EXPRESSION = 300;
const LARGEST_TABLE = 5000;
const UNKNOWN = make("name", "_", [], NOTHING);

export function resolve(node: Node, values: Values, source: Source): Node {
  const again = (child: Node): Node => resolve(child, values, source);
  if (node.kind === "wrapper") return again(kid(node, 0));
  if (node.kind === "name") {
    const imported = source.imports.get(node.text)?.name;
    return values.get(node.text) ?? (imported && imported !== "*" ? { ...node, text: imported } : node);
  }
  if (node.kind === "pair") return make("pair", "", [kid(node, 0), again(kid(node, 1))], node);
  if (node.kind === "function") {
    const inner = new Map(values);
    bind(kid(node, 0), UNKNOWN, inner);
    return make("function", "", [resolve(kid(node, 1), inner, source)], node);
  }
  if (node.kind === "member" && isModule(kid(node, 0), values, source)) return make("name", node.text, [], node);
  if (node.kids.length === 0) return node;

  const kids = node.kids.map(again);
  const isText = node.text === "template" || (node.text === "+" && kids.every((part) => stringOf(part) !== undefined));
  if (isText && kids.every(({ kind }) => kind === "literal")) {
    return make("literal", `"${kids.map((part) => stringOf(part) ?? part.text).join("")}`, [], node);
  }
  const computed = node.kind === "binary" ? compute(node.text, kids) : NaN;
  if (Number.isFinite(computed)) return make("literal", String(computed), [], node);

  const [owner = NOTHING, index = NOTHING] = kids;
  if (node.kind === "member" && owner.kind === "object")
    return valueAt(owner, node.text) ?? make("member", node.text, kids, node);
  const isLookup =
    node.kind === "index" && index.kind === "literal" && (owner.kind === "list" || owner.kind === "object");
  const found = isLookup ? (owner.kids[Number(index.text)] ?? valueAt(owner, index.text.slice(1))) : undefined;
  return found ?? { ...make(node.kind, node.text, kids, node), tags: node.tags };
}

/** NaN unless it is arithmetic on two numbers. Rounding makes `0.1 * 3` the same as `0.3`. */
function compute(operator: string, operands: Node[]): number {
  const [a = NaN, b = NaN] = operands.map(({ kind, text }) => (kind === "literal" ? Number(text) : NaN));
  const result = { "+": a + b, "-": a - b, "*": a * b, "/": a / b }[operator] ?? NaN;
  return Number.isInteger(result) ? result : Number(result.toPrecision(15));
}

/** `cart.total` and an imported `total` are the same function. */
function isModule(owner: Node, values: Values, { imports, text }: Source): boolean {
  if (text.startsWith("::", owner.end)) return /^[a-z_.\d]+$/.test(pathOf(owner));
  if (owner.kind === "member") return imports.get(pathOf(owner).split(".")[0] ?? "")?.module === pathOf(owner);
  return (
    owner.kind === "name" && !values.has(owner.text) && imports.has(owner.text) && !/^(expect|[A-Z])/.test(owner.text)
  );
}

/** Binds the names of a pattern to the parts of a resolved value. */
export function bind(pattern: Node, value: Node, values: Values): void {
  const target = unwrap(pattern);
  const isTable = value.kind === "list" || value.kind === "object";
  if (value.size > (isTable ? LARGEST_TABLE : LARGEST_EXPRESSION) || value === NOTHING || value === UNKNOWN) {
    for (const name of boundBy(target)) values.set(name, UNKNOWN);
  } else if (target.kind === "name") {
    values.set(target.text, value);
  } else if (target.kind === "assign") {
    bind(kid(target, 0), value, values);
  } else if (target.kind === "list") {
    for (const [at, part] of target.kids.entries()) {
      const item = value.kind === "list" ? value.kids[at] : undefined;
      bind(part, item ?? make("index", "", [value, make("literal", String(at), [], part)], part), values);
    }
  } else if (target.kind === "object") {
    for (const pair of target.kids) {
      bind(kid(pair, 1), valueAt(value, keyOf(pair)) ?? make("member", keyOf(pair), [value], pair), values);
    }
  }
}

/** The rows of a resolved table. Undefined if they are only known at run time. */
export function rowsOf(table: Node): Node[] | undefined {
  if (table.kind === "list") return table.kids.some(({ text }) => /spread|splat/i.test(text)) ? undefined : table.kids;
  if (table.kind === "object") return table.kids.map((pair) => kid(pair, 1));
  const isEntries = table.kind === "call" && /^(items|entries)$/.test(kid(table, 0).text);
  const object = table.kids[1] ?? kid(kid(table, 0), 0);
  return isEntries && object.kind === "object"
    ? object.kids.map((pair) => make("list", "", pair.kids, pair))
    : undefined;
}
