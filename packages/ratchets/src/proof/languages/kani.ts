// Kani's harnesses and contracts: the Rust functions with a `kani::` attribute.
import { RUST, closingOf, findAtLevel, isBalanced, lex, render, spells, type Token } from "../../lexer/index.js";
import { Namespaces, words } from "./declarations.js";
import type { Outline, StatementReader } from "./prover.js";

const QUALIFIERS = words("pub const async unsafe extern default");
const BLOCKS = words("mod impl trait");

export const kani: StatementReader = {
  tool: "kani",
  title: "Kani",
  version: 1,
  files: /\.rs$/,
  outline: ({ text }) => (/\bkani\b/.test(text) ? outlineOf(text) : { statements: [], definitions: [] }),
};

function outlineOf(source: string): Outline | undefined {
  const tokens = lex(source, RUST);
  if (!tokens || !isBalanced(tokens)) return undefined;
  const outline: Outline = { statements: [], definitions: [] };
  const namespaces = new Namespaces();
  let attributes: string[] = [];
  /** The name of the block that the next `{` opens. */
  let block = "";
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    const { kind, text, line } = token;
    if (spells(tokens, index, "#", "[")) {
      const attribute = tokens.slice(index, closingOf(tokens, index + 1) + 1);
      if (attribute.some((_, at) => spells(attribute, at, "kani", "::")))
        attributes.push(render(attribute, "signature"));
      index += attribute.length - 1;
    } else if (spells(tokens, index, "pub", "(")) index = closingOf(tokens, index + 1);
    else if (!QUALIFIERS.has(text) && kind !== "string") {
      if (text === "fn" && !spells(tokens, index + 1, "(")) {
        const body = findAtLevel(tokens, index + 1, (next) => next.text === "{" || next.text === ";");
        const name = tokens[spells(tokens, index + 1, "$") ? index + 2 : index + 1]?.text ?? "";
        const claim = [...attributes.sort(), render(tokens.slice(index, body), "signature")].join(" ");
        if (attributes.length > 0) outline.statements.push({ name, namespace: namespaces.current, line, text: claim });
        if (name) outline.definitions.push({ name, tokens: tokens.slice(index, closingOf(tokens, body) + 1) });
        // A function inside another is no harness.
        index = closingOf(tokens, body);
      }
      if (BLOCKS.has(text)) block = blockName(tokens, index);
      if (text === "{") namespaces.enter(block);
      if (text === "}") namespaces.leave();
      if (text === "{" || text === ";") block = "";
      attributes = [];
    }
  }
  return outline;
}

/** The module, the trait, or the type of `impl<T> Trait for Type<T>`. */
function blockName(tokens: readonly Token[], keyword: number): string {
  let [name, angles] = ["", 0];
  findAtLevel(tokens, keyword + 1, ({ kind, text }) => {
    if (BLOCKS.has(text) || /^(?:[{;:]|where)$/.test(text)) return angles === 0 || text !== ":";
    angles += Number(text === "<") - Number(text === ">");
    if (kind === "word" && angles === 0) name = text;
    return false;
  });
  return name;
}
