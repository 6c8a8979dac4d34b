// Isabelle.
import { ISABELLE, ISABELLE_TERM, closingOf, findAtLevel, lex, render, spells } from "../../lexer/index.js";
import type { Token } from "../../lexer/index.js";
import { Namespaces, cutAt, hatchOf, words, type Declaration } from "./declarations.js";
import type { Outline, Prover } from "./prover.js";

const FILES = /\.thy$/;
const THEOREMS = words("lemma theorem corollary proposition schematic_goal");
const DEFINITIONS = words(`definition abbreviation fun function primrec primcorec inductive inductive_set coinductive
  datatype codatatype record typedef type_synonym lift_definition`);
const BLOCKS = words("locale context class");
const COMMANDS = new Set([
  ...THEOREMS,
  ...DEFINITIONS,
  ...BLOCKS,
  ...words(`theory begin end instance instantiation interpretation global_interpretation sublocale subclass termination
    lemmas declare notepad experiment bundle overloading axiomatization consts chapter section subsection subsubsection
    paragraph`),
]);
const SKIPS = words(String.raw`sorry oops \<proof>`);
const PROOF_STARTS = new Set([
  ...SKIPS,
  ...words(`proof by apply using unfolding including include supply subgoal done . .. defer prefer text txt nitpick
    quickcheck sledgehammer try try0 solve_direct find_theorems thm term value`),
]);

export const isabelle: Prover = {
  files: FILES,
  promptsArming: () => true,
  categories: {
    "isabelle.sorry": {
      version: 1,
      harm: "`sorry` and `oops` end a proof that proved nothing.",
      fix: "Finish the proof.",
    },
  },
  hatches: ({ text }) =>
    declarationsOf(text)?.flatMap((declaration) =>
      declaration.tokens.flatMap((token) =>
        SKIPS.has(token.text) ? hatchOf(declaration, "isabelle.sorry", token) : [],
      ),
    ),
  statements: { tool: "isabelle", title: "Isabelle", version: 1, files: FILES, outline: ({ text }) => outlineOf(text) },
};

interface Command extends Declaration {
  /** What follows a theorem's `name [attributes]:`, up to the proof. */
  claim: Token[];
}

function declarationsOf(source: string): Command[] | undefined {
  const tokens = lex(source, ISABELLE)?.map(withoutLayout);
  if (!tokens) return undefined;
  const starts = tokens.flatMap(({ text }, index) => (COMMANDS.has(text) ? index : []));

  const namespaces = new Namespaces();
  let block = "";
  return cutAt(tokens, starts).map((own) => {
    const [keyword] = own;
    if (keyword.text === "begin") namespaces.enter(block);
    if (keyword.text === "end") namespaces.leave();
    const at = spells(own, 1, "(") ? closingOf(own, 1) + 1 : 1;
    const word = own[at]?.kind === "word" ? own[at].text : "";
    block = BLOCKS.has(keyword.text) && !/^(?:fixes|assumes|includes|notes)$/.test(word) ? word : "";

    const header = own.slice(
      0,
      findAtLevel(own, 1, ({ text }) => PROOF_STARTS.has(text)),
    );
    const colon = spells(own, at + 1, "[") ? closingOf(own, at + 1) + 1 : at + 1;
    const isNamed = THEOREMS.has(keyword.text) ? spells(own, colon, ":") : DEFINITIONS.has(keyword.text);
    const name = isNamed ? word || (/^"([\w']+)/.exec(own[at]?.text ?? "")?.[1] ?? "") : "";
    const namespace = spells(own, 1, "(", "in") ? (own[3]?.text ?? "") : namespaces.current;
    return { keyword, name, namespace, header, tokens: own, claim: header.slice(colon + 1) };
  });
}

/** A term is a string, whose own layout, comments and kind of quotes must not matter either. */
function withoutLayout(token: Token): Token {
  if (token.kind !== "string") return token;
  const term = token.text.replace(/^(?:\\<open>|\{\*|[‹"`])|(?:\\<close>|\*\}|[›"`])$/g, "");
  const tokens = lex(term, ISABELLE_TERM);
  return { ...token, text: `"${tokens ? render(tokens, "terms") : term.replace(/\s+/g, " ").trim()}"` };
}

function outlineOf(source: string): Outline | undefined {
  const declarations = declarationsOf(source)?.filter(({ name }) => name);
  if (!declarations) return undefined;
  const statements = declarations.flatMap(({ keyword, name, namespace, claim }) =>
    THEOREMS.has(keyword.text) ? { name, namespace, line: keyword.line, text: render(claim) } : [],
  );
  const definitions = declarations.flatMap(({ keyword, name, header }) =>
    DEFINITIONS.has(keyword.text) ? { name, tokens: header } : [],
  );
  return { statements, definitions };
}
