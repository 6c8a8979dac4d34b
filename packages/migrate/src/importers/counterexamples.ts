// The rows keep their ids, which the names of tests hold.
import path from "node:path";
import { CEX_FILE, PROJECT_FOLDER } from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import { cexRatchet } from "@checkrein/ratchets";
import * as z from "zod/mini";
import { jsonMove, validateAs } from "../merging/json.js";
import { linesMove, rowsOf } from "../merging/lines.js";
import { omit, type Importer } from "../step.js";
import { readerOf } from "./manifests.js";

export const CEX_LEDGER = ".fluxpoint-cex.jsonl";
export const CEX_OUTPUT = ".fluxpoint-cex";

export const counterexamples: Importer = (old) => {
  const source = old.read(CEX_LEDGER);
  if (!source) return [];
  validateAs(source, CEX_FILE, (text) => readerOf(cexRatchet)(text, CEX_FILE));
  // That checkrein has found an input again must not undo its pin.
  const isOutranked = ({ status }: Record<string, unknown>): boolean => status === "open";
  return [linesMove(source.name, CEX_FILE, rowsOf(source), { noun: "counterexample row", isOutranked })];
};

export const proverOutput: Importer = (old) =>
  old.list(CEX_OUTPUT).map((name) => {
    const source = name.endsWith(".json") ? old.read(name) : undefined;
    if (!source) return omit(name, "It is no prover's output, so it stays.");
    const record = parseJsonc(source, z.record(z.string(), z.unknown(), "an object"));
    const text = `${JSON.stringify({ version: 1, ...record }, null, 2)}\n`;
    const to = `${PROJECT_FOLDER}/cex/${path.basename(name)}`;
    return jsonMove({ name, text }, to, "a prover's output", { superseded: ["row", "raw"] });
  });
