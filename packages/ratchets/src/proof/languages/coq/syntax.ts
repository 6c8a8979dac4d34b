// The sentences of a Coq file, grouped by the declaration that they belong to.
import { COQ, closingOf, findAtLevel, lex, spells, splitAtLevel, type Token } from "../../../lexer/index.js";
import { Namespaces, cutAt, words, type Declaration } from "../declarations.js";

export const THEOREMS = words("Theorem Lemma Corollary Proposition Fact Remark Property Example");
export const AXIOMS = words("Axiom Axioms Parameter Parameters Hypothesis Hypotheses Conjecture Conjectures");
export const DEFINITIONS = words(`Definition Fixpoint CoFixpoint Function Equations Let Inductive CoInductive Variant
  Record Structure Class`);
const NAMED = new Set([...THEOREMS, ...AXIOMS, ...DEFINITIONS, "Instance", "Ltac"]);
const COMMANDS = new Set([...NAMED, ...words("Goal Add Hint Tactic Notation Module Section End Require From")]);
/** Bullets and braces end no sentence, so they lead the next one. */
const PREFIXES = words(`- + ++ * { } Local Global Export Program Polymorphic Monomorphic Cumulative NonCumulative
  Private Time`);
const VERILOG = /^[ \t]*(?:endmodule\b|module\s+\w+|`\w)/m;

export interface Sentence {
  /** With its attributes, and without its full stop. */
  tokens: Token[];
  /** The index of its first word. */
  start: number;
}

export interface CoqDeclaration extends Declaration {
  /** Its own, then those of its proof and any others up to the next declaration. */
  sentences: Sentence[];
}

/** Undefined for text that does not parse. Verilog and V, which share the extension, have none. */
export function coqDeclarations(text: string): CoqDeclaration[] | undefined {
  const tokens = lex(text, COQ);
  if (!tokens) return VERILOG.test(text) && !/^[ \t]*(?:Qed|Proof|Admitted)\./m.test(text) ? [] : undefined;
  const ends = tokens.flatMap((token, index) => (endsSentence(token, text) ? index + 1 : []));
  // Every command of Coq starts with a capital or an attribute.
  if (ends.length === 0 || !/^[A-Z#]/.test(tokens[0]?.text ?? "")) return [];

  const declarations: CoqDeclaration[] = [];
  const namespaces = new Namespaces();
  for (const whole of cutAt(tokens, ends)) {
    const own = endsSentence(whole.at(-1), text) ? whole.slice(0, -1) : whole;
    const sentence = { tokens: own, start: firstWordOf(own) };
    const header = own.slice(sentence.start);
    const [keyword, next] = header;
    if (keyword && (COMMANDS.has(keyword.text) || declarations.length === 0)) {
      const name = NAMED.has(keyword.text) && next?.kind === "word" ? next.text : "";
      declarations.push({ keyword, name, namespace: namespaces.current, header, tokens: [], sentences: [] });
      follow(header, namespaces);
    }
    const current = declarations.at(-1);
    current?.sentences.push(sentence);
    for (const token of whole) current?.tokens.push(token);
  }
  return declarations;
}

function endsSentence(token: Token | undefined, text: string): boolean {
  return (token?.text === "." || token?.text === "...") && /^\s?$/.test(text.charAt(token.end));
}

function firstWordOf(tokens: readonly Token[]): number {
  for (let at = 0; ;) {
    if (PREFIXES.has(tokens[at]?.text ?? "")) at++;
    else if (spells(tokens, at, "#", "[")) at = closingOf(tokens, at + 1) + 1;
    else return at;
  }
}

function follow(sentence: Token[], namespaces: Namespaces): void {
  const [keyword, ...rest] = sentence.map(({ text }) => text);
  if (keyword === "End") namespaces.leave();
  if (keyword === "Section") namespaces.enter("");
  // `Module M := N.` opens nothing, but each `with Definition t := …` has a `:=` of its own.
  if (keyword === "Module" && splitAtLevel(sentence, ":=").length <= splitAtLevel(sentence, "with").length)
    namespaces.enter(rest.find((word) => !/^(?:Import|Export|Type)$/.test(word)) ?? "");
}

/** Each name of `Axioms a b : T` or `Axioms (a : T) (b : U)`, with its type. */
export function assumedBy({ header }: Declaration): { name: Token; type: Token[] }[] {
  const rest = header.slice(spells(header, 1, "Inline") ? closingOf(header, 2) + Number(spells(header, 2, "(")) : 1);
  const groups: Token[][] = spells(rest, 0, "(") ? [] : [rest];
  for (let at = 0; spells(rest, at, "("); at = closingOf(rest, at) + 1)
    groups.push(rest.slice(at + 1, closingOf(rest, at)));
  return groups.flatMap((group) => {
    const end = findAtLevel(group, 0, ({ kind }) => kind !== "word");
    const type = group.slice(end);
    return group.slice(0, end).map((name) => ({ name, type }));
  });
}
