// What makes a hatch in a proof the same one tomorrow.
import { render, type Token } from "../../lexer/index.js";
import type { Hatch } from "./language.js";

export interface Declaration {
  keyword: Token;
  /** "" if it has none. */
  name: string;
  namespace: string;
  /** From the keyword up to the proof or body. */
  header: Token[];
  /** From the keyword to its end. */
  tokens: Token[];
}

/** Enough to tell statements apart. With no limit, a long proof full of holes would take quadratic time. */
const MOST_TOKENS = 300;

export function qualified({ namespace, name }: Pick<Declaration, "namespace" | "name">): string {
  return namespace && name ? `${namespace}.${name}` : name;
}

/** A set of words, from text with a space between each two. */
export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** For a hatch that says nothing itself, such as `sorry`. It is known by the declaration that it excuses. */
export function hatchOf(declaration: Declaration, category: string, first: Token, last = first): Hatch {
  const { name, header, tokens } = declaration;
  const nameless = tokens.slice(0, MOST_TOKENS).map((token) => (token.text === name ? { ...token, text: "_" } : token));
  return {
    category,
    scope: scopeOf(declaration),
    tokens: render(header.slice(0, MOST_TOKENS)),
    shape: render(nameless),
    start: first.start,
    end: last.end,
  };
}

/** For a hatch that is a statement, such as `assume x > 0`. It stays the same one wherever it moves. */
export function hatchAt(declaration: Declaration, category: string, first: Token, statement: Token[]): Hatch {
  const tokens = render(statement.slice(0, MOST_TOKENS));
  return { category, scope: scopeOf(declaration), tokens, start: first.start, end: first.end };
}

/** The tokens that a statement starting at `index` could reach, as far as they count. */
export function reach(tokens: readonly Token[], index: number): Token[] {
  return tokens.slice(index, index + MOST_TOKENS);
}

/** Declarations without a name must not all be one, or a hatch could move among them unseen. */
function scopeOf(declaration: Declaration): string {
  return qualified(declaration) || render(declaration.header.slice(0, 12), "terms");
}

/** Cuts a list before each of these indexes, which are in order. What comes before the first is a part too. */
export function cutAt(tokens: readonly Token[], starts: readonly number[]): [Token, ...Token[]][] {
  return [0, ...starts].flatMap((from, part) => {
    const [first, ...rest] = tokens.slice(from, starts[part]);
    return first ? [[first, ...rest] as const] : [];
  });
}

/** The modules, sections or blocks that are open at a point of a file. */
export class Namespaces {
  readonly #open: string[] = [];

  get current(): string {
    return this.#open.at(-1) ?? "";
  }

  /** A block that qualifies nothing has the name "". */
  enter(name: string): void {
    this.#open.push(qualified({ namespace: this.current, name }) || this.current);
  }

  leave(): void {
    this.#open.pop();
  }
}
