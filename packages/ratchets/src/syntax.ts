// One small syntax tree for every language, so that each rule is written once.

/** Each kind's `text` and children. */
type Kind =
  | "name" // the name
  | "literal" // the value; a string's starts with `"`
  | "member" // the property; [object]
  | "index" // [object, index]
  | "call" // [callee, ...arguments]
  | "binary" // the operator, spelled as in C; [left, right]
  | "not" // [operand]
  | "wrapper" // await, a cast or a reference, which leave the value as it is; [value]
  | "list" // [...items]
  | "object" // [...pairs]
  | "pair" // [key, value]
  | "assign" // "declare" or the operator; [target, value]
  | "function" // the name; [parameters, body, ...rest of the signature]
  | "group" // a class, module or impl: its name; [bases, body]
  | "block" // [...statements]
  | "if" // [condition, then, else?]
  | "switch" // [subject, ...cases]
  | "case" // [pattern, body]
  | "loop" // [pattern, items, body]
  | "try" // [body, ...catches and finally]
  | "catch" // [what it catches, body]
  | "with" // [managers, body]
  | "jump" // return, break or continue; [value?]
  | "throw" // [value?]
  | "import" // [...bindings]
  | "binding" // the module; [local name, imported name or `*`]
  | "other"; // the parser's own name for it

export interface Span {
  start: number;
  end: number;
}

export interface Node extends Span {
  kind: Kind;
  text: string;
  kids: Node[];
  /** Decorators, attributes and type arguments. The span includes them. */
  tags?: Node[];
  /** How many nodes this one holds, itself included. */
  size: number;
}

export interface Comment extends Span {
  text: string;
}

export interface Syntax {
  root: Node;
  comments: Comment[];
}

export function make(kind: Kind, text: string, kids: Node[], { start, end }: Span): Node {
  return { kind, text, kids, start, end, size: kids.reduce((sum, kid) => sum + kid.size, 1) };
}

/** Stands for a part that was left out. */
export const NOTHING = make("other", "", [], { start: 0, end: 0 });

export function kid(node: Node, index: number): Node {
  return node.kids.at(index) ?? NOTHING;
}

export function argumentsOf(call: Node): Node[] {
  return call.kids.slice(1);
}

export function statementsOf(node: Node): Node[] {
  return node.kind === "block" ? node.kids : [node];
}

export function unwrap(node: Node): Node {
  return node.kind === "wrapper" ? unwrap(kid(node, 0)) : node;
}

/** Visits parents first. Returning false leaves a node's children out. */
export function walk(node: Node, visit: (node: Node) => unknown): void {
  if (visit(node) === false) return;
  node.tags?.forEach((tag) => {
    walk(tag, visit);
  });
  // Not `for...of`, whose iterators cost several times as much in code that has only just started.
  for (let at = 0; at < node.kids.length; at++) walk(node.kids[at] ?? NOTHING, visit);
}

/** A dozen rules search each file and each test, so each is walked once. */
const flattened = new WeakMap<Node, Node[]>();

export function findAll(node: Node, isWanted: (node: Node) => boolean): Node[] {
  return (flattened.get(node) ?? flatten(node)).filter((each) => isWanted(each));
}

function flatten(node: Node): Node[] {
  const all: Node[] = [];
  walk(node, (each) => all.push(each));
  if (all.length > 8) flattened.set(node, all);
  return all;
}

export function holds(node: Node, isWanted: (node: Node) => boolean): boolean {
  return isWanted(node) || node.kids.some((child) => holds(child, isWanted));
}

export function isWithin(inner: Span, outer: Span): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}

/** The tokens, without layout, comments or quote style. `spell` may rewrite each node's own text. */
export function print(node: Node, spell: (node: Node) => string = ({ text }) => text): string {
  const tags = node.tags?.map((tag) => `@${print(tag, spell)} `).join("") ?? "";
  const own = node.kind === "literal" ? JSON.stringify(spell(node)) : spell(node);
  if (node.kind === "name" || node.kind === "literal") return tags + own;
  return `${tags}${node.kind}:${own}(${node.kids.map((child) => print(child, spell)).join(" ")})`;
}

/** `a.b(x).c()` gives `a.b.c`. What does not start with a name starts with a dot. */
export function pathOf(node: Node): string {
  if (node.kind === "name") return node.text;
  if (node.kind === "member") return `${pathOf(kid(node, 0))}.${node.text}`;
  if (node.kind === "index") return `${pathOf(kid(node, 0))}.${stringOf(kid(node, 1)) ?? ""}`;
  return node.kind === "call" || node.kind === "wrapper" ? pathOf(kid(node, 0)) : "";
}

export function firstName(path: string): string {
  return path.split(".", 1)[0] ?? "";
}

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

export function stringOf(node: Node): string | undefined {
  return node.kind === "literal" && node.text.startsWith('"') ? node.text.slice(1) : undefined;
}

export function stringsOf(node: Node): string[] {
  return findAll(node, ({ kind }) => kind === "literal").flatMap((literal) => stringOf(literal) ?? []);
}

export function literalsOf(node: Node): string[] {
  return findAll(node, ({ kind }) => kind === "literal").map(({ text }) => text);
}

export function namesOf(node: Node): string[] {
  return findAll(node, ({ kind }) => kind === "name" || kind === "member").map(({ text }) => text);
}

export function wordsOf(node: Node): Set<string> {
  return new Set([...namesOf(node), ...literalsOf(node)]);
}

/** Made of literals alone, so that no code can change it. */
export function isConstant(node: Node): boolean {
  if (node.kind === "pair") return isConstant(kid(node, 1));
  return (
    node.kind === "literal" ||
    (["list", "object", "binary", "not", "wrapper"].includes(node.kind) && node.kids.every(isConstant))
  );
}

/** Whether a condition always or never holds. Undefined if that depends on the run. */
export function truthOf(condition: Node): boolean | undefined {
  const node = unwrap(condition);
  if (node.kind === "literal") return !["false", "null", "undefined", "0", '"'].includes(node.text);
  if (node.kind === "not") {
    const operand = truthOf(kid(node, 0));
    return operand === undefined ? undefined : !operand;
  }
  if (node.kind !== "binary") return undefined;
  const [left, right] = [kid(node, 0), kid(node, 1)];
  if (node.text === "&&" || node.text === "||") {
    const [a, b, decisive] = [truthOf(left), truthOf(right), node.text === "||"];
    if (a === decisive || b === decisive) return decisive;
    return a === undefined ? undefined : b;
  }
  if (left.kind !== "literal" || right.kind !== "literal" || !/^[!=]==?$/.test(node.text)) return undefined;
  return (left.text === right.text) === node.text.startsWith("=");
}

/** The value of `key` in an object, or among keyword arguments. */
export function valueAt(node: Node, key: string): Node | undefined {
  return node.kids.find((pair) => pair.kind === "pair" && keyOf(pair) === key)?.kids[1];
}

export function keyOf(pair: Node): string {
  const key = kid(pair, 0);
  return stringOf(key) ?? key.text;
}

/** The value that a body gives, if giving it is the last thing that it does. */
export function resultOf(body: Node): Node {
  if (body.kind === "block") return resultOf(kid(body, -1));
  if (body.kind === "assign") return unwrap(kid(body, 1));
  return unwrap(body.kind === "jump" ? kid(body, 0) : body);
}

/** A function with its name, whether it was declared or assigned. */
export function namedFunction(node: Node): { name: string; definition: Node } | undefined {
  if (node.kind === "function" && node.text) return { name: node.text, definition: node };
  const isAssigned = node.kind === "assign" && kid(node, 0).kind === "name" && kid(node, 1).kind === "function";
  return isAssigned ? { name: kid(node, 0).text, definition: kid(node, 1) } : undefined;
}

/** The names that a statement brings into scope. */
export function declaredBy(node: Node): string[] {
  if (node.kind === "function" || node.kind === "group") return node.text ? [node.text] : [];
  if (node.kind === "binding") return [kid(node, 0).text];
  if (node.kind === "import") return node.kids.flatMap(declaredBy);
  return node.kind === "assign" ? boundBy(kid(node, 0)) : [];
}

export function boundBy(pattern: Node): string[] {
  if (pattern.kind === "name") return [pattern.text];
  if (pattern.kind === "pair") return boundBy(kid(pattern, 1));
  return pattern.kind === "list" || pattern.kind === "object" ? pattern.kids.flatMap(boundBy) : [];
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Source text on one short line, for a message. */
export function quote(text: string, { start, end }: Span = { start: 0, end: text.length }): string {
  const line = text.slice(start, end).replace(/\s+/g, " ").trim();
  return `\`${line.length > 80 ? `${line.slice(0, 77)}...` : line}\``;
}
