// TLA+, with TLAPS's proofs and TLC's models.
import { render } from "../../../lexer/index.js";
import { hatchOf } from "../declarations.js";
import type { Hatch } from "../language.js";
import type { Outline, Prover } from "../prover.js";
import { modelOutline, modelsQuoting } from "./models.js";
import { ASSUMPTIONS, THEOREMS, tlaUnits, type Unit } from "./syntax.js";

export const tla: Prover = {
  files: /\.tla$/,
  promptsArming: () => true,
  categories: {
    "tla.assume": {
      version: 1,
      harm: "Every proof may use this assumption, and nothing proves it.",
      fix: "State it as a theorem, and prove it.",
    },
    "tla.omitted": {
      version: 1,
      harm: "`OMITTED` has a step accepted without a proof.",
      fix: "Prove the step.",
    },
  },
  hatches: ({ text }) => tlaUnits(text)?.flatMap(hatchesIn),
  statements: {
    tool: "tla",
    title: "TLA+",
    version: 1,
    files: /\.(?:tla|cfg)$/,
    outline: (source, sources) =>
      source.path.endsWith(".cfg") ? modelOutline(source, sources) : outlineOf(source.text),
    quotedBy: modelsQuoting,
  },
};

function hatchesIn(unit: Unit): Hatch[] {
  if (ASSUMPTIONS.has(unit.keyword.text)) return [hatchOf(unit, "tla.assume", unit.keyword)];
  return unit.tokens.flatMap((token) => (token.text === "OMITTED" ? hatchOf(unit, "tla.omitted", token) : []));
}

function outlineOf(source: string): Outline | undefined {
  const units = tlaUnits(source)?.filter(({ name }) => name);
  if (!units) return undefined;
  const statements = units.flatMap(({ keyword, name, header }) =>
    THEOREMS.has(keyword.text) ? { name, namespace: "", line: keyword.line, text: render(header.slice(3)) } : [],
  );
  return { statements, definitions: units.filter(({ isDefinition }) => isDefinition) };
}
