// Coq, which is now called Rocq.
import { render, spells, type Token } from "../../../lexer/index.js";
import { hatchAt, hatchOf, reach, words } from "../declarations.js";
import type { Hatch } from "../language.js";
import type { Outline, Prover } from "../prover.js";
import { coqAudit } from "./audit.js";
import { AXIOMS, DEFINITIONS, THEOREMS, assumedBy, coqDeclarations } from "./syntax.js";
import type { CoqDeclaration, Sentence } from "./syntax.js";

const FILES = /\.v$/;
const BEFORE_TACTIC = words(
  "; [ | ( { } - + ++ * : := => > || by try now repeat first last abstract then else in with",
);
const AFTER_TACTIC = words("; | ] ) || + end else");

export const coq: Prover = {
  files: FILES,
  promptsArming: ({ text }) => coqDeclarations(text)?.length !== 0,
  categories: {
    "coq.admitted": {
      version: 1,
      harm: "An admitted goal becomes an axiom, and the file still compiles.",
      fix: "Finish the proof, and end it with `Qed`.",
    },
    "coq.axiom": {
      version: 1,
      harm: "This is assumed without a proof, and a false assumption proves everything.",
      fix: "Define it or prove it.",
    },
    "coq.checks_off": {
      version: 1,
      harm: "With this check of the kernel off, `False` can be proved.",
      fix: "Leave the check on, and rewrite the definition so that it passes.",
    },
  },
  hatches: ({ text }) => coqDeclarations(text)?.flatMap(hatchesIn),
  statements: {
    tool: "coq",
    title: "Coq",
    version: 1,
    files: FILES,
    outline: ({ text }) => outlineOf(text),
    audit: coqAudit,
  },
};

function hatchesIn(declaration: CoqDeclaration): Hatch[] {
  const assumed = AXIOMS.has(declaration.keyword.text) ? assumedBy(declaration) : [];
  const axioms = assumed.map(({ name, type }) => {
    const tokens = [name, ...reach(type, 0)];
    return hatchOf({ ...declaration, name: name.text, header: tokens, tokens }, "coq.axiom", name);
  });
  return [...axioms, ...declaration.sentences.flatMap((sentence) => hatchesOf(sentence, declaration))];
}

function hatchesOf({ tokens, start }: Sentence, declaration: CoqDeclaration): Hatch[] {
  const first = tokens[start];
  if (!first) return [];
  if (first.text === "Admitted" || spells(tokens, start, "Admit", "Obligations"))
    return [hatchOf(declaration, "coq.admitted", first)];
  if (["Guard", "Positivity", "Universe"].some((check) => spells(tokens, start, "Unset", check, "Checking")))
    return [{ ...hatchAt(declaration, "coq.checks_off", first, tokens.slice(start)), scope: "" }];
  // In a term, `admit` is somebody's function or constructor.
  const isTerm = [THEOREMS, AXIOMS, DEFINITIONS].some((keywords) => keywords.has(first.text));
  const hasTactics = !isTerm || tokens.some(({ text }) => text === "ltac");
  return tokens.flatMap((token, index) => {
    if (index < start && token.text === "bypass_check") return hatchOf(declaration, "coq.checks_off", token);
    return hasTactics && admits(tokens, index) ? hatchOf(declaration, "coq.admitted", token) : [];
  });
}

function admits(tokens: readonly Token[], index: number): boolean {
  const [last, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (token?.text !== "admit" && token?.text !== "give_up") return false;
  return (!last || last.kind === "number" || BEFORE_TACTIC.has(last.text)) && (!next || AFTER_TACTIC.has(next.text));
}

function outlineOf(source: string): Outline | undefined {
  const declarations = coqDeclarations(source)?.filter(({ name }) => name);
  if (!declarations) return undefined;
  const statements = declarations.flatMap(({ keyword, name, namespace, header, sentences }) => {
    // An aborted theorem is still in the text, but Coq has forgotten it.
    const ending = sentences
      .map(({ tokens, start }) => tokens[start]?.text ?? "")
      .find((word) => /^(?:Qed|Defined|Admitted|Abort)$/.test(word));
    if (!THEOREMS.has(keyword.text) || ending === "Abort") return [];
    return { name, namespace, line: keyword.line, text: render(header.slice(2), "terms") };
  });
  const definitions = declarations.flatMap(({ keyword, name, header }) =>
    DEFINITIONS.has(keyword.text) || AXIOMS.has(keyword.text) ? { name, tokens: header } : [],
  );
  return { statements, definitions };
}
