// What a case, a config or a campaign is written with. Each definition is checked when its file is loaded.
import path from "node:path";
import { CheckreinError } from "@checkrein/contracts";
import type { GraderAnnotations, Rubric } from "./types/alignment.js";
import type { EvalCase } from "./types/case.js";
import type { EvalsConfig } from "./types/config.js";
import type { Experiment } from "./types/experiment.js";
import type { AssertionPlugin, CaseContext, LifecyclePlugin, SuiteContext } from "./types/plugins.js";

export * as z from "zod";
export type { EvalCase, EvalsConfig, Experiment, GraderAnnotations, Rubric };
export type { Run } from "./types/case.js";

/** Another name for `EvalsConfig`. */
export type LuxConfig = EvalsConfig;

/** Stands for the subject's root until an attempt begins. */
export const SUBJECT_TOKEN = "{{lux.subjectRoot}}";

/** A case, as its file's default export. */
export function defineEvalCase(evalCase: EvalCase): EvalCase {
  return evalCase;
}

/** A type of assertion, for the config's `assertions`. */
export function defineAssertion<Config>(plugin: AssertionPlugin<Config>): AssertionPlugin<Config> {
  return plugin;
}

/** Set-up around a suite or each attempt, for the config's `lifecycleFixtures`. */
export function defineLifecycleHooks(plugin: LifecyclePlugin): LifecyclePlugin {
  return plugin;
}

type Fixture<Context> = (context: Context, use: () => Promise<void>) => Promise<void>;

interface Fixtures extends Pick<LifecyclePlugin, "name" | "pluginVersion" | "identity"> {
  suite?: Fixture<SuiteContext>;
  case?: Fixture<CaseContext>;
}

/** The same, as functions that set up, await `use()` once, and then clean up. */
export function defineFixtures({ suite, case: eachCase, ...plugin }: Fixtures): LifecyclePlugin {
  return {
    ...plugin,
    identity: { given: plugin.identity, suite, eachCase },
    setupSuite: suite && ((context) => enter(plugin.name, suite, context)),
    setupCase: eachCase && ((context) => enter(plugin.name, eachCase, context)),
  };
}

/** Resolves, once the fixture waits in `use()`, to the function that lets it go on. */
function enter<Context>(name: string, fixture: Fixture<Context>, context: Context): Promise<() => Promise<void>> {
  const misuse = (): Error =>
    new CheckreinError("CHECKREIN_BAD_DEFINITION", `The fixture "${name}" must await use() exactly once.`);
  return new Promise((entered, failed) => {
    let isUsed = false;
    const use = (): Promise<void> => {
      if (isUsed) return Promise.reject(misuse());
      isUsed = true;
      return new Promise((resume) => {
        entered(() => {
          resume();
          return whole;
        });
      });
    };
    const whole = fixture(context, use);
    whole.then(() => {
      failed(misuse());
    }, failed);
  });
}

/** A campaign, as its file's default export. */
export function defineExperiment(experiment: Experiment): Experiment {
  return experiment;
}

/** A rubric file's content. */
export function defineRubric(rubric: Rubric): Rubric {
  return rubric;
}

/** Labels for aligning a judge. */
export function defineGraderAnnotations(dataset: GraderAnnotations): GraderAnnotations {
  return dataset;
}

/** A path inside the subject's root, for any string of a case. */
export function subjectPath(relative = ""): string {
  const inside = path.posix.normalize(relative.replaceAll("\\", "/"));
  if (path.win32.isAbsolute(relative) || inside === ".." || inside.startsWith("../")) {
    throw new CheckreinError(
      "CHECKREIN_BAD_DEFINITION",
      `subjectPath("${relative}") must be relative, and stay inside the subject's root.`,
    );
  }
  return inside === "." ? SUBJECT_TOKEN : `${SUBJECT_TOKEN}/${inside}`;
}
