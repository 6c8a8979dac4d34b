import type { Change, ProjectContext } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { inspectProject } from "@checkrein/done-gate";
import { createScratch } from "@checkrein/testkit";
import { onTestFinished } from "vitest";
import { PAIRS_FILE, checkPairs, listPairs, readPairs, verifyPairs, type CheckOptions } from "../src/index.js";

export const WHY = "I read the mirror from top to bottom, and it does not depend on this part at all.";

export const DIFFERENTIAL = { generator: "sh cases.sh", sourceRun: "sh a/run.sh", mirrorRun: "sh b/run.sh", cases: 6 };
export const DOUBLES = "read n; echo $((n * 2))\n";

/** Two sides that double a number. `entry` is laid over the pair. */
export function paired(entry: object = {}, files: Record<string, string> = {}) {
  const project = createScratch({
    files: {
      [PAIRS_FILE]: JSON.stringify([{ id: "double", source: "a/*", mirror: "b/*", ...entry }], null, 2),
      "a/run.sh": DOUBLES,
      "b/run.sh": DOUBLES,
      "cases.sh":
        'n=0; while [ $n -lt "$CHECKREIN_PAIR_CASES" ]; do echo $((CHECKREIN_PAIR_SEED + n)); n=$((n + 1)); done\n',
      ...files,
    },
  });
  onTestFinished(() => {
    project.remove();
  });
  const within = <Result>(work: (change: Change, context: ProjectContext) => Promise<Result>, base?: string) =>
    inspectProject({ cwd: project.root, config: parseConfig(undefined), env: project.env, base }, work);
  const check = (options?: CheckOptions, base?: string) =>
    within((change, context) => checkPairs(change, context, options), base);
  return {
    ...project,
    within,
    check,
    reds: async (options?: CheckOptions, base?: string) =>
      (await check(options, base)).findings.filter(({ status }) => status === "red"),
    verify: (only?: string[]) =>
      within(async (change, context) => verifyPairs(context, await change.current.list(), { only })),
    standing: () =>
      within(
        async ({ current }, { root }) =>
          (await listPairs(readPairs(root) ?? [], root, await current.list()))[0]?.standing,
      ),
  };
}
