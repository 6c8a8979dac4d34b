import type { Ratchet } from "@checkrein/contracts";
import { occurrenceRatchet } from "../occurrences/ratchet.js";
import { unlessTooDeep } from "../sources.js";
import { HATCH_LANGUAGES } from "./languages/index.js";
import type { Hatch, HatchLanguage } from "./languages/language.js";

const languagesOf = (path: string): HatchLanguage[] => HATCH_LANGUAGES.filter(({ files }) => files.test(path));

/** Escape hatches: the places where a type checker or a prover is told not to check. */
export const proofRatchet: Ratchet = occurrenceRatchet({
  name: "proof",
  summary: "escape hatches in types and proofs",
  noun: "escape hatch",
  categories: Object.fromEntries(HATCH_LANGUAGES.flatMap(({ categories }) => Object.entries(categories))),
  reads: (path) => languagesOf(path).length > 0,
  promptsArming: (source) => languagesOf(source.path).some((language) => language.promptsArming(source)),
  async find(source, tree) {
    let all: Hatch[] = [];
    for (const language of languagesOf(source.path)) {
      const hatches = await (async () => language.hatches(source, tree))().catch(unlessTooDeep);
      if (!hatches) return undefined;
      all = all.concat(hatches);
    }
    return all;
  },
});
