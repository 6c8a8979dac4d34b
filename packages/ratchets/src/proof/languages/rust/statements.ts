// Rust's statements, from tokens. A parser would refuse the dialects of its provers, and skip macros' input.
import { closingOf, findAtLevel, inside, spells, type Token } from "../../../lexer/index.js";

export interface Statement {
  /** Indexes of its first token, attributes included, and of the one after its last. */
  from: number;
  to: number;
  /** The names of the items around it, and its own. */
  scope: string[];
  /** Set if it is an item. */
  name?: string;
  isTest: boolean;
}

const ITEM = new Set(["fn", "mod", "impl", "trait", "struct", "enum", "union", "static", "const", "type"]);
const GOES_ON = new Set(["else", "as", "in"]);

/** For each token, the innermost statement that holds it. */
export function statementsOf(tokens: readonly Token[], isTestFile: boolean): Statement[] {
  const owners: Statement[] = [];
  const read = (from: number, to: number, outer: Pick<Statement, "scope" | "isTest">): void => {
    let { isTest } = outer;
    for (let start = from; start < to;) {
      const { body, isForTests } = attributesAt(tokens, start);
      const isInner = spells(tokens, start, "#", "!");
      const end = Math.min(isInner ? closingOf(tokens, start + 2) + 1 : endOf(tokens, body), to);
      if (isInner) isTest ||= marksTest(inside(tokens, start + 2));
      const name = isInner ? undefined : nameOf(tokens, body, end);
      const statement = {
        from: start,
        to: end,
        name,
        scope: [...outer.scope, ...(name ? [name] : [])],
        isTest: isTest || isForTests,
      };
      for (let index = start; index < end; index++) {
        owners[index] = statement;
        if (tokens[index]?.text !== "{") continue;
        const closing = closingOf(tokens, index);
        read(index + 1, closing, statement);
        index = closing;
      }
      start = end;
    }
  };
  read(0, tokens.length, { scope: [], isTest: isTestFile });
  return owners;
}

function attributesAt(tokens: readonly Token[], start: number): { body: number; isForTests: boolean } {
  let [body, isForTests] = [start, false];
  for (; spells(tokens, body, "#", "["); body = closingOf(tokens, body + 1) + 1)
    isForTests ||= marksTest(inside(tokens, body + 1));
  return { body, isForTests };
}

function marksTest(attribute: Token[]): boolean {
  const text = attribute.map((token) => token.text).join("");
  return /^cfg\((all\(([^()]*,)?)?(test|kani)[,)]|^(\w+::)*(\w*_?test|test_case|bench|quickcheck|proof\w*)($|\()/.test(
    text,
  );
}

/** After its `;`, its last block, or the comma of a match arm or a field. */
function endOf(tokens: readonly Token[], body: number): number {
  let hasGenerics = false;
  const last = findAtLevel(tokens, body, ({ text }, index) => {
    hasGenerics ||= ITEM.has(text) || text === "let";
    if (text !== "{") return text === ";" || (text === "," && !hasGenerics);
    const next = tokens[closingOf(tokens, index) + 1];
    return !next || next.text === "#" || (next.kind !== "symbol" && !GOES_ON.has(next.text));
  });
  return closingOf(tokens, last) + 1;
}

function nameOf(tokens: readonly Token[], body: number, end: number): string | undefined {
  const at = findAtLevel(tokens, body, ({ text, kind }, index) => {
    const isModifier = text === "const" && /^(fn|unsafe|async|extern)$/.test(tokens[index + 1]?.text ?? "");
    return index >= end || text === "let" || (ITEM.has(text) && !isModifier) || (kind === "symbol" && text !== "(");
  });
  if (at >= end || !ITEM.has(tokens[at]?.text ?? "")) return undefined;
  const head = tokens.slice(
    at + 1,
    findAtLevel(tokens, at, ({ text }) => text === "{" || text === ";" || text === "where"),
  );
  const words = head.filter(({ kind, text }) => kind === "word" && text !== "mut").map(({ text }) => text);
  // An impl is known by its type. One-letter names are generic parameters.
  return tokens[at]?.text === "impl"
    ? words.slice(words.indexOf("for") + 1).find((word) => /^[A-Z]\w/.test(word))
    : words[0];
}
