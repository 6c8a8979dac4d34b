// The commands of a Lean 4 file.
import { LEAN, closingOf, findAtLevel, isBalanced, lex, spells, type Token } from "../../../lexer/index.js";
import { Namespaces, cutAt, words, type Declaration } from "../declarations.js";

export const THEOREMS = words("theorem lemma");
export const DEFINITIONS = words("def abbrev opaque structure class inductive");
const NAMED = new Set([...THEOREMS, ...DEFINITIONS, "axiom", "instance"]);
const COMMANDS = new Set([
  ...NAMED,
  ...words(`example namespace section mutual end variable universe attribute macro macro_rules syntax notation elab
    elab_rules infix infixl infixr`),
]);
const MODIFIERS = words("private protected public noncomputable nonrec partial unsafe meta local scoped");
/** These also occur inside proofs, where they are indented. */
const AT_MARGIN = words("open set_option # @ alias export");
const BINDS = words("let have letI haveI let_fun");

/** Undefined for text that does not parse. */
export function leanDeclarations(text: string): Declaration[] | undefined {
  const all = lex(text, LEAN);
  if (!all) return undefined;
  // Lean reads nothing after `#exit`.
  const exit = all.findIndex(
    (token, index) => token.text === "#" && spells(all, index + 1, "exit") && startsLine(all, index),
  );
  const tokens = exit < 0 ? all : all.slice(0, exit);
  // A notation may use half a bracket. Otherwise, what is in brackets is quoted and declares nothing.
  const skipsBrackets = isBalanced(tokens);
  const starts: number[] = [];
  for (let index = 0; index < tokens.length; index = (skipsBrackets ? closingOf(tokens, index) : index) + 1) {
    if (startsCommand(tokens, index)) starts.push(index);
  }

  const namespaces = new Namespaces();
  return cutAt(tokens, starts).map((own) => {
    const [keyword] = own;
    const next = own[findAtLevel(own, 1, ({ text }) => text !== "(" && text !== "inductive")];
    const word = next?.kind === "word" ? next.text : "";
    // `namespace A.B` opens two, and `end A.B` closes both.
    const parts = next?.line === keyword.line || keyword.text === "namespace" ? word.split(".") : [""];
    if (keyword.text === "mutual") namespaces.enter("");
    for (const part of parts) {
      if (keyword.text === "namespace") namespaces.enter(part);
      if (keyword.text === "section") namespaces.enter("");
      if (keyword.text === "end") namespaces.leave();
    }
    const header = own.slice(0, proofStart(own));
    const name = NAMED.has(keyword.text) ? word.replace(/^_root_\./, "") : "";
    return { keyword, name, namespace: word.startsWith("_root_.") ? "" : namespaces.current, header, tokens: own };
  });
}

export function startsLine(tokens: readonly Token[], index: number): boolean {
  return tokens[index - 1]?.line !== tokens[index]?.line;
}

/** `.sorry` is a constructor, and `` `sorry `` a name. */
export function isQuoted(tokens: readonly Token[], index: number): boolean {
  const last = tokens[index - 1];
  return (last?.text === "." || last?.text === "`") && last.end === tokens[index]?.start;
}

function startsCommand(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  const last = tokens[index - 1]?.text ?? "";
  if (!token || isQuoted(tokens, index) || last === "class" || last === "deriving") return false;
  if (AT_MARGIN.has(token.text) || MODIFIERS.has(token.text)) return token.column === 1;
  if (token.text !== "lemma") return COMMANDS.has(token.text);
  // Without Mathlib, `lemma` is an ordinary name.
  const isFirst = startsLine(tokens, index) || MODIFIERS.has(last) || last === "]" || last === "in";
  return isFirst && tokens[index + 1]?.kind === "word";
}

/** At `:=`, `where` or the first `| pattern =>`, but for those of a `let` or a `match` in the statement itself. */
function proofStart(tokens: readonly Token[]): number {
  let bindings = 0;
  let matchColumn: number | undefined;
  return findAtLevel(tokens, 1, ({ text, column }, index) => {
    if (BINDS.has(text)) bindings++;
    if (text === "←" && bindings > 0) bindings--;
    if (text === ":=") return bindings-- === 0;
    if (text !== "|") return text === "where";
    if (/^(?:with|fun|λ)$/.test(tokens[index - 1]?.text ?? "")) matchColumn ??= startsLine(tokens, index) ? column : 0;
    return column < (matchColumn ?? Infinity) && startsAlternative(tokens, index);
  });
}

/** The bars of `|x|` touch what they hold. */
function startsAlternative(tokens: readonly Token[], index: number): boolean {
  const [last, bar, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (last?.end !== bar?.start && bar?.end !== next?.start) return true;
  const end = findAtLevel(tokens, index + 1, ({ text }) => /^(?:=>|\||:=|fun|λ)$/.test(text));
  return spells(tokens, end, "=>");
}
