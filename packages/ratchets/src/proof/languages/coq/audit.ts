// `Print Assumptions`.
import fs from "node:fs";
import path from "node:path";
import { qualified } from "../declarations.js";
import type { Assumptions, AxiomAudit, Subject, Workbench } from "../prover.js";
import { buildCopy } from "./build.js";

const HEADING = /^(?:Axioms|Theory|Section Variables):\s*$/m;

export const coqAudit: AxiomAudit = {
  settings: /(?:^|\/)(?:_CoqProject|_RocqProject|dune)$/,
  async ask(subjects, bench) {
    const answers: Assumptions[] = [];
    for (const subject of subjects) answers.push(await printAssumptions(subject, bench));
    return answers;
  },
};

async function printAssumptions(subject: Subject, bench: Workbench): Promise<Assumptions> {
  const build = await buildCopy(subject.file, bench);
  if ("unreadable" in build) return build;
  const query = path.join(bench.scratch, "CheckreinAxioms.v");
  const sentences = [
    `Require Import ${build.module}.`,
    // So that only a type is ever wrapped.
    "Set Printing Width 1000.",
    `Print Assumptions ${build.module}.${qualified(subject)}.`,
  ];
  fs.writeFileSync(query, `${sentences.join("\n")}\n`);
  const { exit, output } = await build.compile(query);
  if (exit !== 0) return { unreadable: output };
  const start = output.search(HEADING);
  if (start < 0) return /^Closed under the global context/m.test(output) ? [] : { unreadable: output };

  // An entry is `name : type`, or a sentence such as `loop is assumed to be guarded.` A type's lines are indented.
  const entries = output
    .slice(start)
    .split("\n")
    .filter((line) => /^[^\s:]/.test(line) && !HEADING.test(line));
  const names = entries.map((entry) => withoutFile(entry.replace(/ :.*|\.?\s*$/, ""), build.compiled));
  return names.length > 0 ? names : { unreadable: output };
}

/** Coq qualifies a name by its file, which a rename would change. */
function withoutFile(name: string, modules: string[]): string {
  const parts = name.split(".");
  return parts.slice(parts.slice(0, -1).findIndex((part) => modules.includes(part)) + 1).join(".");
}
