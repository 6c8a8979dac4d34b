import { CheckreinError } from "@checkrein/contracts";
import type { Change, Config, Environment, ProjectContext, Records } from "@checkrein/contracts";
import { git, requireRepository, type Snapshots } from "@checkrein/workspace";
import { readChange } from "./change.js";
import type { GateInspector, Trial } from "./trial.js";
import { judge } from "./judge.js";
import { withSnapshots } from "./snapshots.js";
import type { Progress, Verdict } from "./verdict.js";
import { covers } from "./waivers/file.js";
import { waiversInForce } from "./waivers/in-force.js";

export interface DoneOptions {
  /** Any folder of the project. */
  cwd: string;
  config: Config;
  /** Run in this order over what changed since `base`. */
  inspectors?: readonly GateInspector[];
  /** The commit that the work is compared with. The default is HEAD. */
  base?: string;
  /** Also run the checks marked `"when": "ci"`. */
  includesCi?: boolean;
  /** What hooks know about this project. With it, a waiver that an agent added without approval does not count. */
  projectRecords?: Records;
  env?: Environment;
  onProgress?: (progress: Progress) => void;
}

/**
 * Judges the working tree as a stop would. Every check runs afresh, and its pass is not recorded for the stop gate,
 * because the caller may be the agent, with an environment of its own choosing.
 */
export function checkDone(options: DoneOptions): Promise<Verdict> {
  const {
    cwd,
    config,
    inspectors = [],
    base,
    includesCi = false,
    projectRecords,
    env = process.env,
    onProgress,
  } = options;
  return withSnapshots(cwd, env, async (snapshots) => {
    const baseline = await baselineAt(snapshots, base);
    const tree = await snapshots.take();
    const trial = { snapshots, tree, baseline, config, env, includesCi, projectRecords, onProgress };
    return (await judge({ ...trial, scope: "project", inspectors: () => Promise.resolve(inspectors) })).verdict;
  });
}

/** Hands `work` what `checkDone` would hand an inspector, and runs no check. */
export function inspectProject<Result>(
  {
    cwd,
    config,
    base,
    projectRecords,
    env = process.env,
  }: Omit<DoneOptions, "inspectors" | "includesCi" | "onProgress">,
  work: (change: Change, context: ProjectContext) => Promise<Result>,
): Promise<Result> {
  return withSnapshots(cwd, env, async (snapshots) => {
    const { tree, commit: baseCommit } = await baselineAt(snapshots, base);
    const change = await readChange(snapshots, tree, await snapshots.take(), config);
    const { active } = await waiversInForce(snapshots, { baseCommit, config, projectRecords });
    const isWaived = (id: string): boolean => active.some((waiver) => covers(waiver, id));
    return work(change, { root: snapshots.repository.root, config, env, baseCommit, scope: "project", isWaived });
  });
}

async function baselineAt(snapshots: Snapshots, base: string | undefined): Promise<Trial["baseline"]> {
  const commit = await snapshots.resolve(base ?? "HEAD");
  if (base !== undefined && commit === undefined) throw unknownRef(base);
  return { tree: await snapshots.treeOf(commit), commit };
}

/** The commit where the checked-out branch left `ref`. Throws, with the fix, if this clone does not have it. */
export async function branchPoint(cwd: string, ref: string): Promise<string> {
  const { root } = requireRepository(cwd);
  const ask = async (...args: string[]): Promise<string> => (await git(args, { cwd: root, okExits: [1, 128] })).trim();
  const isShallow = (await ask("rev-parse", "--is-shallow-repository")) === "true";
  const commit = await ask("rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`);
  const point = commit && (await ask("merge-base", commit, "HEAD"));
  if (point) return point;
  if (isShallow) {
    const fix = "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.";
    throw new CheckreinError(
      "CHECKREIN_NO_BASE",
      `This is a shallow clone, and lacks the history back to ${ref}. ${fix}`,
    );
  }
  throw commit
    ? new CheckreinError(
        "CHECKREIN_NO_BASE",
        `HEAD and ${ref} share no history. Name the branch that this work is for.`,
      )
    : unknownRef(ref);
}

function unknownRef(ref: string): CheckreinError {
  return new CheckreinError(
    "CHECKREIN_NO_BASE",
    `"${ref}" is not a commit in this clone. Check the name, or fetch it first.`,
  );
}
