// Dafny.
import { closingOf, findAtLevel, render, spells, type Token } from "../../../lexer/index.js";
import { hatchAt, hatchOf, reach, words, type Declaration } from "../declarations.js";
import type { Hatch } from "../language.js";
import type { Outline, Prover } from "../prover.js";
import { dafnyAudit } from "./audit.js";
import { clausesOf, dafnyDeclarations } from "./syntax.js";

const FILES = /\.dfy$/;
const DEFINITIONS = words("function predicate copredicate const type newtype datatype codatatype");

/** Each attribute in its two spellings. */
const ATTRIBUTES = [
  ["dafny.axiom", ["{:", "axiom"], ["@", "Axiom"]],
  ["dafny.verify_false", ["{:", "verify", "false"], ["@", "Verify", "(", "false"]],
  ["dafny.extern", ["{:", "extern"], ["@", "Extern"]],
  ["dafny.only", ["{:", "only"], ["@", "VerifyOnly"]],
] as const;

export const dafny: Prover = {
  files: FILES,
  promptsArming: () => true,
  categories: {
    "dafny.assume": {
      version: 1,
      harm: "`assume` gives the verifier a fact that nobody proved.",
      fix: "Make it an `assert`, and prove it.",
    },
    "dafny.axiom": {
      version: 1,
      harm: "`{:axiom}` has a claim believed without a proof.",
      fix: "Remove the attribute, and prove the claim.",
    },
    "dafny.verify_false": {
      version: 1,
      harm: "`{:verify false}` skips this declaration, while its callers still rely on what it promises.",
      fix: "Remove the attribute, and make it verify.",
    },
    "dafny.extern": {
      version: 1,
      harm: "`{:extern}` trusts code that the verifier never sees.",
      fix: "Write it in Dafny.",
    },
    "dafny.only": {
      version: 1,
      harm: "`{:only}` turns off the verification of everything else.",
      fix: "Remove the attribute.",
    },
  },
  hatches: ({ text }) => dafnyDeclarations(text)?.flatMap(hatchesIn),
  statements: {
    tool: "dafny",
    title: "Dafny",
    version: 1,
    files: FILES,
    outline: ({ text }) => outlineOf(text),
    audit: dafnyAudit,
  },
};

function hatchesIn(declaration: Declaration): Hatch[] {
  const { tokens } = declaration;
  return tokens.flatMap((token, index) => {
    if (token.text === "assume") return assumption(declaration, token, reach(tokens, index));
    if (token.text !== "{:" && token.text !== "@") return [];
    const [category] = ATTRIBUTES.find(([, ...forms]) => forms.some((form) => spells(tokens, index, ...form))) ?? [];
    const last = tokens[Math.max(closingOf(tokens, index), index + 1)];
    return category ? hatchOf(declaration, category, token, last) : [];
  });
}

function assumption(declaration: Declaration, keyword: Token, rest: Token[]): Hatch {
  const end = findAtLevel(rest, 1, ({ text }) => text === ";");
  // `assume false` proves whatever is around it, so one is not as good as another.
  return spells(rest, end - 1, "false")
    ? hatchOf(declaration, "dafny.assume", keyword)
    : hatchAt(declaration, "dafny.assume", keyword, rest.slice(0, end));
}

function outlineOf(source: string): Outline | undefined {
  const declarations = dafnyDeclarations(source);
  if (!declarations) return undefined;
  const statements = declarations.flatMap((declaration) => {
    const { name, namespace, keyword } = declaration;
    const clauses = clausesOf(declaration).map((clause) => render(clause));
    return name && clauses.length > 0 ? { name, namespace, line: keyword.line, text: clauses.sort().join(" ") } : [];
  });
  return { statements, definitions: declarations.filter(({ keyword }) => DEFINITIONS.has(keyword.text)) };
}
