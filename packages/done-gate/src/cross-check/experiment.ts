// The runs of a cross-check, and what each outcome allows us to say.
import type { Change, ChangedFile } from "@checkrein/contracts";
import { languageOf, packageOf, type CommandResult, type Snapshots } from "@checkrein/workspace";
import type { ScratchRunner } from "./scratch.js";
import type { Variants } from "./variants.js";

export type Conclusion =
  | { kind: "old-tests-pass" }
  | { kind: "changed-together" }
  /** `output` is that of the baseline's tests, failing on the new code. */
  | { kind: "green-by-editing" | "worked-around"; output: string }
  | { kind: "inconclusive"; why: string };

const MOST_SABOTAGED_PACKAGES = 3;
const NOT_A_PROGRAM = "}) ]' checkrein: this file must fail to load\n";

class TimedOut extends Error {}

export async function runExperiment(
  snapshots: Snapshots,
  change: Change,
  variants: Variants,
  runner: ScratchRunner,
): Promise<Conclusion> {
  const run = async (tree: string, purpose: string): Promise<CommandResult> => {
    const result = await runner(tree, purpose);
    if (result.exit === null) throw new TimedOut(`it ran out of time while running ${purpose}`);
    return result;
  };
  try {
    return await conclude(snapshots, change, variants, run);
  } catch (error) {
    if (error instanceof TimedOut) return { kind: "inconclusive", why: error.message };
    throw error;
  }
}

async function conclude(
  snapshots: Snapshots,
  change: Change,
  variants: Variants,
  run: ScratchRunner,
): Promise<Conclusion> {
  const { oldTestsOnNewCode, editedTestsOnOldCode, changedCode } = variants;
  const passes = async (tree: string, purpose: string): Promise<boolean> => (await run(tree, purpose)).exit === 0;
  const inconclusive = (why: string): Conclusion => ({ kind: "inconclusive", why });

  const { exit, output } = await run(oldTestsOnNewCode, "the earlier tests on the new code");
  if (exit === 0) return { kind: "old-tests-pass" };
  if (!(await passes(change.current.id, "the project as it is, as a control"))) {
    return inconclusive("the checks fail on a plain copy of the project, so they need something that a copy lacks");
  }
  if (exit === 127) return inconclusive("the earlier tests need a command that is no longer installed");
  const needsNewCode =
    editedTestsOnOldCode !== change.current.id &&
    !(await passes(editedTestsOnOldCode, "the edited tests on the earlier code"));
  if (needsNewCode) {
    // If the earlier tests were failing and no code was mended, the new files are only a way around those tests.
    const onlyAddsFiles = changedCode.length > 0 && changedCode.every(({ kind }) => kind === "added");
    if (!onlyAddsFiles || (await passes(change.base.id, "the earlier tests on the earlier code")))
      return { kind: "changed-together" };
  } else if (!(await runsItsOwnCode(snapshots, change, variants, passes))) {
    return inconclusive("a copy of the project could not be shown to run its own sources");
  }
  if (await passes(oldTestsOnNewCode, "the earlier tests once more"))
    return inconclusive("the earlier tests fail only some of the time");
  return { kind: needsNewCode ? "worked-around" : "green-by-editing", output };
}

/**
 * If imports led back to the real tree, the "earlier code" would be the new code, and its green would mean nothing.
 * Either of two things rules that out: the same tests pass on the earlier code, or breaking that code fails them.
 */
async function runsItsOwnCode(
  snapshots: Snapshots,
  change: Change,
  { changedCode, editedTestsOnOldCode }: Variants,
  passes: (tree: string, purpose: string) => Promise<boolean>,
): Promise<boolean> {
  const programs = changedCode.filter(
    ({ path, unread }) => unread === "special" || !["other", "settings"].includes(languageOf(path)),
  );
  if (programs.length === 0 || (await passes(change.base.id, "the earlier tests on the earlier code"))) return true;

  const packages = new Map<string, ChangedFile[]>();
  for (const file of programs.filter(({ kind }) => kind !== "added")) {
    const name = packageOf(snapshots.repository.root, file.path);
    packages.set(name, [...(packages.get(name) ?? []), file]);
  }
  if (packages.size > MOST_SABOTAGED_PACKAGES) return false;
  const broken = { mode: "100644", id: await snapshots.store(NOT_A_PROGRAM) };
  for (const files of packages.values()) {
    const sabotaged = await snapshots.edit(editedTestsOnOldCode, new Map(files.map(({ path }) => [path, broken])));
    if (await passes(sabotaged, "a deliberately broken copy")) return false;
  }
  return true;
}
