// The units of a TLA+ module: definitions, assumptions and theorems.
import { TLA, closingOf, lex, openingOf, spells, type Token } from "../../../lexer/index.js";
import { cutAt, words, type Declaration } from "../declarations.js";

export const THEOREMS = words("THEOREM LEMMA PROPOSITION COROLLARY");
export const ASSUMPTIONS = words("ASSUME ASSUMPTION AXIOM");
const OTHER_UNITS = words("EXTENDS CONSTANT CONSTANTS VARIABLE VARIABLES RECURSIVE INSTANCE LOCAL USE HIDE");
/** What follows one of these is a part of the same unit, as in `THEOREM T == ASSUME NEW x, VARIABLE y PROVE P`. */
const UNFINISHED = new Set([...THEOREMS, ...ASSUMPTIONS, ...words("== , :: NEW SUFFICES")]);
const PROOF_STARTS = words("PROOF BY OBVIOUS OMITTED");
const LABEL = /^<[\d*+]+>/;
const RULE = /^(?:-{4}|={4})/;

export interface Unit extends Declaration {
  isDefinition: boolean;
}

/** Undefined for text that does not parse. */
export function tlaUnits(text: string): Unit[] | undefined {
  const tokens = lex(text, TLA);
  if (!tokens) return undefined;
  return cutAt(tokens, unitStarts(tokens)).map((own) => {
    const [keyword, next] = own;
    const isClaim = THEOREMS.has(keyword.text) || ASSUMPTIONS.has(keyword.text);
    const isDefinition = !isClaim && spells(own, (/^[([]$/.test(next?.text ?? "") ? closingOf(own, 1) : 0) + 1, "==");
    const name = isDefinition ? keyword.text : isClaim && spells(own, 2, "==") ? (next?.text ?? "") : "";
    const proof = own.findIndex(({ text }) => PROOF_STARTS.has(text) || LABEL.test(text));
    return { keyword, name, namespace: "", header: proof < 0 ? own : own.slice(0, proof), tokens: own, isDefinition };
  });
}

function unitStarts(tokens: readonly Token[]): number[] {
  const starts: number[] = [];
  let lets = 0;
  // A step of a proof may make several definitions, up to the next step.
  let isInStep = false;
  for (const [index, { text }] of tokens.entries()) {
    if (THEOREMS.has(text) || RULE.test(text)) {
      starts.push(index);
      [lets, isInStep] = [0, false];
    } else if (text === "LET") lets++;
    else if (text === "IN") lets = Math.max(lets - 1, 0);
    else if (isStep(tokens, index)) isInStep = !spells(tokens, index + 1, "QED");
    else if (lets === 0 && !isInStep) {
      const start = text === "==" ? headOf(tokens, index) : ASSUMPTIONS.has(text) || OTHER_UNITS.has(text) ? index : -1;
      if (start > (starts.at(-1) ?? -1) && !UNFINISHED.has(tokens[start - 1]?.text ?? "")) starts.push(start);
    }
  }
  return starts;
}

/** A label that starts a step, and not one that cites a step, as in `BY <1>2, <1>3`. */
function isStep(tokens: readonly Token[], index: number): boolean {
  const last = tokens[index - 1]?.text ?? "";
  return LABEL.test(tokens[index]?.text ?? "") && !/^(?:BY|ONLY|USE|HIDE|,|\(|\/\\|=>)$/.test(last);
}

/** Where the definition with this `==` starts: `F ==`, `F(x) ==`, `f[x \in S] ==` or `a ++ b ==`. */
function headOf(tokens: readonly Token[], equals: number): number {
  const opening = openingOf(tokens, equals - 1);
  if (opening !== equals - 1) return opening - 1;
  let at = equals - 2;
  while (at > equals - 6 && isOperator(tokens[at])) at--;
  return at < equals - 2 && tokens[at]?.kind === "word" ? at : equals - 1;
}

function isOperator(token: Token | undefined): boolean {
  return (
    token?.kind === "symbol" &&
    !/^(?:[)\]}'@]|>>)$/.test(token.text) &&
    !RULE.test(token.text) &&
    !LABEL.test(token.text)
  );
}
