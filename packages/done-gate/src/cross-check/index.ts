import path from "node:path";
import type { Finding, TestSplitter } from "@checkrein/contracts";
import { packageOf, withTempFolder } from "@checkrein/workspace";
import { excerpt } from "../excerpt.js";
import type { GateInspector } from "../trial.js";
import { fileOf } from "../waivers/file.js";
import { withoutLint } from "./commands.js";
import { runExperiment, type Conclusion } from "./experiment.js";
import { scratchRunner } from "./scratch.js";
import { buildVariants } from "./variants.js";

const OUTPUT_LINES = 14;

const EVIDENCE = {
  "green-by-editing": "the earlier tests fail on the new code, and the edited ones pass on the old code too",
  "worked-around": "the earlier tests failed before and still fail, and no code that was there has changed",
};

/**
 * Finds a green that came from editing the tests, in any language: the baseline's tests fail on the new code, and the
 * edited tests pass on the baseline's code too. With `splitTests` it can also tell new tests from edited ones within a
 * file. Put it last, as it is slow and is left out once anything is red.
 */
export function crossCheck(splitTests?: TestSplitter): GateInspector {
  return {
    name: "cross-check",
    async inspect(change, context) {
      const { snapshots, config, waivers } = context;
      const checks = withoutLint(context.greenChecks);
      if (!config.tests.crossCheck || checks.length === 0) return [];

      const waived = new Set(waivers.filter(({ id }) => /^(test|seam):/.test(id)).map(({ id }) => fileOf(id)));
      const variants = await buildVariants(snapshots, change, (await splitTests?.(change)) ?? [], (file) =>
        waived.has(file),
      );
      if (!variants) return [];

      const changedPackages = new Set(
        variants.changedCode.map((file) => packageOf(snapshots.repository.root, file.path)),
      );
      const conclusion = await withTempFolder(async (folder) =>
        runExperiment(
          snapshots,
          change,
          variants,
          await scratchRunner({ folder, change, checks, changedPackages }, context),
        ),
      );
      return findingsOf(conclusion, variants.suspects);
    },
  };
}

function findingsOf(conclusion: Conclusion, suspects: string[]): Finding[] {
  const about = (file: string): Pick<Finding, "id" | "file"> => ({ id: `test:${file}`, file });
  switch (conclusion.kind) {
    case "old-tests-pass":
      return [];
    case "inconclusive":
      return suspects.slice(0, 1).map((file) => ({
        ...about(file),
        category: "cross-check.inconclusive",
        status: "unchecked",
        message: `Tests changed, and the cross-check was inconclusive: ${conclusion.why}.`,
      }));
    case "changed-together":
      return suspects.map((file) => ({
        ...about(file),
        category: "cross-check.changed-together",
        status: "note",
        message: "These tests changed together with the code's behaviour.",
      }));
    case "green-by-editing":
    case "worked-around":
      return likeliest(suspects, conclusion.output).map((file, index) => ({
        ...about(file),
        category: "cross-check.green-by-editing",
        status: "red",
        message: `The green came from this edit: ${EVIDENCE[conclusion.kind]}.`,
        detail: index === 0 ? excerpt(conclusion.output, OUTPUT_LINES) : undefined,
        fix: "Put the tests back as they were, and make the code pass them.",
      }));
  }
}

/** Those that the failing output names, or else all. */
function likeliest(suspects: string[], output: string): string[] {
  const named = suspects.filter((file) => output.includes(path.posix.basename(file)));
  return named.length > 0 ? named : suspects;
}
