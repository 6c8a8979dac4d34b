// No node may change the shared checkout, or a verifier would judge other files than the finders saw.
import type { Run } from "./run-state.js";
import type { Summary } from "./summary.js";

const MOST_NAMED = 10;

export class TreeGuard {
  readonly seen: NonNullable<Summary["tree"]> = { baseline: null, checks: [] };
  readonly #run: Run;

  constructor(run: Run) {
    this.#run = run;
  }

  async check(point: string, phase: string): Promise<void> {
    const [run, { baseline, checks }, label] = [this.#run, this.seen, `tree-check:${point}`];
    if (!run.plan.treeGuard) return;
    const found = await run.host.checkTree(point, phase);
    if (!found) {
      run.note(label, "INCOMPLETE", "The checkout could not be looked at, so a change to it may go unnoticed.");
      return;
    }
    const state = { head: found.head.trim(), porcelain: linesOf(found.porcelain).sort().join("\n") };
    checks.push({ point, ...state });
    this.seen.baseline ??= state;
    if (!baseline) return;

    const [before, after] = [new Set(linesOf(baseline.porcelain)), new Set(linesOf(state.porcelain))];
    const differing = [...before, ...after].filter((line) => !(before.has(line) && after.has(line)));
    const moved = [...new Set([...(state.head === baseline.head ? [] : ["HEAD"]), ...differing.map(pathIn)])];
    if (moved.length === 0) return;
    const more = moved.length > MOST_NAMED ? ` and ${moved.length - MOST_NAMED} more` : "";
    run.note(
      label,
      "TREE-MOVED",
      `The shared checkout changed during the run: ${moved.slice(0, MOST_NAMED).join(", ")}${more}.`,
    );
    run.end("TREE-MOVED");
  }
}

function linesOf(porcelain: string): string[] {
  return porcelain
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A line is a status, a path, and perhaps the hash of the file's content. */
function pathIn(line: string): string {
  return line.replace(/^\S+\s+| #[\da-f]+$/g, "");
}
