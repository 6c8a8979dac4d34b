// Whether the full gate runs each prover that the project uses. A proof that nothing runs holds nothing.
import type { Check, RatchetContext } from "@checkrein/contracts";
import { findProgram } from "@checkrein/workspace";
import { commandsBehind } from "./commands.js";

export interface ProverStep {
  /** The usual command. */
  command: string;
  /** `missing`: no check runs it. `not-installed`: one does, and the program is not on this machine's PATH. */
  status: "declared" | "missing" | "not-installed";
  /** The check that runs it. */
  check?: string;
  /** A file that calls for it. */
  file: string;
}

interface StepRule {
  command: string;
  files: RegExp;
  /** What such a file must hold, where its name does not tell. */
  holds?: RegExp;
  /** Other files that the project must have too. */
  beside?: RegExp;
  /** Tried on each simple command. */
  runs: RegExp;
  /** One of these must be installed. */
  programs: string[];
}

const RULES: StepRule[] = [
  {
    command: "aiken check",
    files: /\.ak$/,
    runs: /\baiken (check|c)\b(?!.* (--skip-tests|-s|-m|--match-tests)\b)/,
    programs: ["aiken"],
  },
  {
    command: "aiken build",
    files: /(^|\/)plutus\.json$/,
    beside: /\.ak$/,
    runs: /\baiken (build|b)\b/,
    programs: ["aiken"],
  },
  {
    command: "dafny verify",
    files: /\.dfy$/,
    runs: /\bdafny (verify|build|test|run|\S+\.dfy)\b(?!.*--no-verify)/,
    programs: ["dafny"],
  },
  {
    command: "lake build",
    files: /\.lean$/,
    runs: /\blake (build|test)\b|\blean \S+\.lean/,
    programs: ["lake", "lean"],
  },
  {
    command: "coqc",
    files: /\.v$/,
    holds: /\b(Qed|Admitted|Defined)\./,
    runs: /\bcoqc\b|\brocq c(ompile)?\b|\bdune build\b|\bmake\b.*(CoqMakefile|Makefile\.coq)|\(MAKE\).*(CoqMakefile|Makefile\.coq)/,
    programs: ["coqc", "rocq"],
  },
  {
    command: "cargo kani",
    files: /\.rs$/,
    holds: /#\[.*\bkani::proof/,
    runs: /\bcargo[ -]kani\b|^kani /,
    programs: ["cargo-kani", "kani"],
  },
  { command: "isabelle build", files: /\.thy$/, runs: /\bisabelle build\b/, programs: ["isabelle"] },
  {
    command: "apalache-mc check",
    files: /\.tla$/,
    runs: /\bapalache-mc check\b|\btlc\b|tlc2\.TLC|tla2tools|\btlapm\b/,
    programs: ["apalache-mc", "tlc", "tlapm", "java"],
  },
];

export async function proverSteps(checks: readonly Check[], context: RatchetContext): Promise<ProverStep[]> {
  const paths = await context.list();
  const commands = new Map<string, string[]>();
  for (const { name, run } of checks) commands.set(name, await commandsBehind(run, context));
  return RULES.flatMap(({ command, files, holds, beside, runs, programs }): ProverStep[] => {
    const file = paths.find((path) => files.test(path) && (holds?.test(context.read(path) ?? "") ?? true));
    if (file === undefined || (beside && !paths.some((path) => beside.test(path)))) return [];
    const [check] = [...commands].find(([, lines]) => lines.some((line) => runs.test(line))) ?? [];
    if (check === undefined) return [{ command, file, status: "missing" }];
    const isInstalled = programs.some((name) =>
      [name, `node_modules/.bin/${name}`].some((program) => findProgram(program, context.root, context.env)),
    );
    return [{ command, file, check, status: isInstalled ? "declared" : "not-installed" }];
  });
}
