// Parses with a tree-sitter grammar, and helps a language turn the result into our own tree.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { NOTHING, make, type Comment, type Node, type Span } from "./syntax.js";

/** A node of the grammar's own tree, copied out of WebAssembly memory. */
export interface Raw extends Span {
  type: string;
  field: string | null;
  isNamed: boolean;
  kids: Raw[];
}

/** Undefined for text that does not parse. */
export type Grammar = (text: string) => { root: Raw; comments: Comment[] } | undefined;

/** How each type of node is converted. The others are kept as they are. */
export type Rules = Record<string, (raw: Raw, reader: Reader) => Node>;

let runtime: Promise<typeof TreeSitter> | undefined;
const grammars = new Map<string, Promise<Grammar>>();

/** The same folder whether this module runs from `src`, from `dist` or from a bundle's `dist`. */
function asset(name: string): string {
  return fileURLToPath(new URL(`../dist/grammars/${name}`, import.meta.url));
}

async function startRuntime(): Promise<typeof TreeSitter> {
  const library = createRequire(import.meta.url)(asset("tree-sitter.cjs")) as typeof TreeSitter;
  await library.Parser.init({ locateFile: () => asset("tree-sitter.wasm") });
  return library;
}

export function loadGrammar(name: "python" | "go" | "rust"): Promise<Grammar> {
  const grammar = grammars.get(name) ?? createGrammar(name);
  grammars.set(name, grammar);
  return grammar;
}

async function createGrammar(name: string): Promise<Grammar> {
  const { Parser, Language } = await (runtime ??= startRuntime());
  const parser = new Parser().setLanguage(await Language.load(await readFile(asset(`tree-sitter-${name}.wasm`))));
  return (text) => {
    const tree = parser.parse(text);
    if (!tree) return undefined;
    const cursor = tree.walk();
    try {
      const comments: Comment[] = [];
      return tree.rootNode.hasError ? undefined : { root: copy(cursor, cursor.nodeType, text, comments), comments };
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

const PUNCTUATION = new Set([",", ";", "(", ")", "{", "}", "[", "]", ".", "::", ":", "\n", "line_continuation"]);

function copy(cursor: TreeSitter.TreeCursor, type: string, text: string, comments: Comment[]): Raw {
  const { startIndex: start, endIndex: end, currentFieldName: field, nodeIsNamed: isNamed } = cursor;
  const raw: Raw = { type, field, isNamed, start, end, kids: [] };
  if (!isNamed || type === "identifier" || !cursor.gotoFirstChild()) return raw;
  do {
    const childType = cursor.nodeType;
    if (childType.endsWith("comment")) {
      const span = { start: cursor.startIndex, end: cursor.endIndex };
      comments.push({ ...span, text: text.slice(span.start, span.end) });
    } else if (!PUNCTUATION.has(childType) || (childType === ":" && type.startsWith("slice"))) {
      raw.kids.push(copy(cursor, childType, text, comments));
    }
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return raw;
}

export function field(raw: Raw | undefined, name: string): Raw | undefined {
  return raw?.kids.find((child) => child.field === name);
}

export function named(raw: Raw | undefined): Raw[] {
  return raw?.kids.filter((child) => child.isNamed) ?? [];
}

export class Reader {
  readonly #source: string;
  readonly #rules: Rules;

  constructor(source: string, rules: Rules) {
    this.#source = source;
    this.#rules = rules;
  }

  text(raw: Span | undefined): string {
    return raw ? this.#source.slice(raw.start, raw.end) : "";
  }

  node(raw: Raw | undefined): Node {
    if (!raw) return NOTHING;
    const rule = raw.isNamed ? this.#rules[raw.type] : undefined;
    if (rule) return rule(raw, this);
    if (raw.kids.length > 0) return make("other", raw.type, this.nodes(raw.kids), raw);
    return make(/identifier$|^(self|super|crate)$/.test(raw.type) ? "name" : "other", this.text(raw), [], raw);
  }

  nodes(raws: Raw[]): Node[] {
    return raws.map((raw) => this.node(raw));
  }

  fields(raw: Raw, ...names: string[]): Node[] {
    return names.map((name) => this.node(field(raw, name)));
  }
}

type Rule = Rules[string];

/** A node made of these fields. */
export function fromFields(kind: Node["kind"], text: string, ...names: string[]): Rule {
  return (raw, reader) => make(kind, text, reader.fields(raw, ...names), raw);
}

/** A node made of all its named children. */
export function fromChildren(kind: Node["kind"], text = ""): Rule {
  return (raw, reader) => make(kind, text, reader.nodes(named(raw)), raw);
}

export function literal(text: string): Rule {
  return (raw) => make("literal", text, [], raw);
}

export function member(object: string, property: string): Rule {
  return (raw, reader) => make("member", reader.text(field(raw, property)), reader.fields(raw, object), raw);
}

/** Brackets, or a list of one, which say nothing of their own. */
export const transparent: Rule = (raw, reader) => {
  const children = reader.nodes(named(raw));
  return children.length === 1 && children[0] ? children[0] : make("list", "", children, raw);
};

export const number: Rule = (raw, reader) => {
  // A Rust number may end in its type. In a hexadecimal one, `f32` is digits.
  const digits = reader
    .text(raw)
    .replaceAll("_", "")
    .replace(/[iu](\d+|size)$|(?<!^0x.*)f(32|64)$/, "");
  const isExact = Math.abs(Number(digits)) <= Number.MAX_SAFE_INTEGER;
  return make("literal", isExact ? String(Number(digits)) : digits, [], raw);
};

export const call: Rule = (raw, reader) => {
  const list = field(raw, "arguments");
  const values = list?.type === "generator_expression" ? [list] : named(list);
  return make("call", "", [...reader.fields(raw, "function"), ...reader.nodes(values)], raw);
};

export const binary: Rule = (raw, reader) => {
  const operator = reader.text(field(raw, "operator"));
  return make("binary", { and: "&&", or: "||" }[operator] ?? operator, reader.fields(raw, "left", "right"), raw);
};

export const unary: Rule = (raw, reader) => {
  const [operator, operand] = [reader.text(raw.kids[0]), reader.node(raw.kids.at(-1))];
  if (operator === "!" || operator === "not") return make("not", "", [operand], raw);
  if (operator === "-" && operand.kind === "literal") return make("literal", `-${operand.text}`, [], raw);
  return make(operator === "&" || operator === "*" ? "wrapper" : "other", operator, [operand], raw);
};

export function assignment(operator?: string): Rule {
  return (raw, reader) =>
    make("assign", operator ?? (reader.text(field(raw, "operator")) || "="), reader.fields(raw, "left", "right"), raw);
}
