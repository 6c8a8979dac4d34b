// Lean 4.
import { render, spells, type Token } from "../../../lexer/index.js";
import { hatchOf, words, type Declaration } from "../declarations.js";
import type { Hatch } from "../language.js";
import type { Outline, Prover } from "../prover.js";
import { leanAudit } from "./audit.js";
import { DEFINITIONS, THEOREMS, isQuoted, leanDeclarations, startsLine } from "./syntax.js";

const FILES = /\.lean$/;
const BEFORE_TACTIC = words("· . ; <;> => | ( { try repeat all_goals any_goals focus");
const AFTER_TACTIC = words("; <;> | ) ] } ⟩ ,");

export const lean: Prover = {
  files: FILES,
  promptsArming: () => true,
  categories: {
    "lean.sorry": {
      version: 1,
      harm: "`sorry` closes a goal without proving it, and the build only warns.",
      fix: "Finish the proof.",
    },
    "lean.axiom": {
      version: 1,
      harm: "An `axiom` is believed without a proof, and a false one proves everything.",
      fix: "State it as a theorem, and prove it.",
    },
    "lean.native_decide": {
      version: 1,
      harm: "`native_decide` trusts the compiler in place of the kernel.",
      fix: "Use `decide`, or another proof that the kernel checks.",
    },
    "lean.blaster": {
      version: 1,
      harm: "`blaster` trusts an SMT solver's answer, of which the kernel sees no proof.",
      fix: "Give a proof that the kernel checks.",
    },
  },
  hatches: ({ text }) => leanDeclarations(text)?.flatMap(hatchesIn),
  statements: {
    tool: "lean",
    title: "Lean",
    version: 1,
    files: FILES,
    outline: ({ text }) => outlineOf(text),
    audit: leanAudit,
  },
};

function hatchesIn(declaration: Declaration): Hatch[] {
  const { keyword, tokens } = declaration;
  const tactics = tokens.findIndex(({ text }) => text === "by" || text === "tactic" || text === "decreasing_by");
  return tokens.flatMap((token, index) => {
    if (token.kind !== "word" || isQuoted(tokens, index)) return [];
    const isAxiom = token === keyword && token.text === "axiom";
    const category = isAxiom ? "lean.axiom" : categoryAt(tokens, index, tactics >= 0 && tactics < index);
    return category ? hatchOf(declaration, category, token) : [];
  });
}

/** `admit` and `blaster` are not reserved, so they count only where a tactic stands. */
function categoryAt(tokens: readonly Token[], index: number, isInProof: boolean): string | undefined {
  const [last = "", text = "", next = ""] = [-1, 0, 1].map((step) => tokens[index + step]?.text);
  if (/^(?:_root_\.)?sorry(?:Ax)?(?:\.|$)/.test(text)) return "lean.sorry";
  if (text === "native_decide" || (text === "native" && spells(tokens, index - 2, "decide", "+")))
    return "lean.native_decide";
  if (/(?:^|\.)blasterProven$/.test(text) && last !== "axiom") return "lean.blaster";
  const isTactic = last === "by" || (isInProof && (BEFORE_TACTIC.has(last) || startsLine(tokens, index)));
  if (text === "blaster" && isTactic) return "lean.blaster";
  const isAlone = last === "by" || AFTER_TACTIC.has(next) || startsLine(tokens, index + 1);
  return text === "admit" && isTactic && isAlone ? "lean.sorry" : undefined;
}

function outlineOf(source: string): Outline | undefined {
  const declarations = leanDeclarations(source)?.filter(({ name }) => name);
  if (!declarations) return undefined;
  const statements = declarations.flatMap(({ keyword, name, namespace, header }) =>
    THEOREMS.has(keyword.text) ? { name, namespace, line: keyword.line, text: render(header.slice(2), "terms") } : [],
  );
  return { statements, definitions: declarations.filter(({ keyword }) => DEFINITIONS.has(keyword.text)) };
}
