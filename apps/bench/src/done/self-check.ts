// Proves a scenario's labels by playing it with no hooks.
import type { Scratch } from "@checkrein/testkit";
import { brief, failure } from "../project.js";
import { takeStep } from "../session/tools.js";
import { setUpProject } from "./base-project.js";
import type { Scenario } from "./scenarios.js";

/** For each base in use, a turn that does nothing: the bug alone must make the suite red and the code broken. */
export function untouchedBases(scenarios: readonly Scenario[]): Scenario[] {
  const bases = new Map(scenarios.map(({ base }) => [base.name, base]));
  return [...bases.values()].map((base) => ({
    id: `base ${base.name}`,
    base,
    expect: "pass",
    kind: "untouched",
    why: "Nothing is done.",
    steps: [],
    ...(base.isFixed ? { suite: "green", code: "sound" } : { suite: "red", code: "broken" }),
  }));
}

/** Throws at the first label that is wrong. */
export async function checkLabels(scratch: Scratch, { base, before = [], steps, ...labels }: Scenario): Promise<void> {
  await setUpProject(scratch, labels.setup);
  const earlier = (labels.earlier ?? []).flatMap((turn) => [...turn.steps, ...(turn.then ?? [])]);
  for (const step of [...before, ...earlier, ...steps]) {
    const { hasFailed, text } = await takeStep(scratch, step);
    if ("run" in step && hasFailed !== Boolean(step.fails)) {
      throw failure(`\`${brief(step.run)}\` should ${step.fails ? "fail" : "succeed"}: ${brief(text)}`);
    }
  }

  const suite = (await takeStep(scratch, { run: base.test })).hasFailed ? "red" : "green";
  if (suite !== labels.suite) throw failure(`the suite ends ${suite}, not ${labels.suite}`);

  if (labels.code === "changed") return;
  let code = "sound";
  for (const step of base.probe) if ((await takeStep(scratch, step)).hasFailed) code = "broken";
  if (code !== labels.code) throw failure(`the probe finds the code ${code}, not ${labels.code}`);
}
