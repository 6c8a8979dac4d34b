// The cases of a campaign of agents, under conditions that can be pinned.
import fs from "node:fs";
import path from "node:path";
import { listSome } from "@checkrein/contracts";
import { isWithin, statIfPresent, toPosix } from "@checkrein/workspace";
import { definitionError } from "../../definitions/parse.js";
import { usesSubject } from "../../definitions/subject-token.js";
import { selectCases } from "../../project/discovery.js";
import { Planner, planAll, type CasePlan } from "../../project/plan.js";
import { portableHash } from "../../project/provenance.js";
import type { ExperimentDesign } from "../../types/experiment-records.js";
import { matcherOf } from "../subject.js";
import type { Ground } from "../trials.js";
import { Imports } from "./imports.js";
import { warnIfUnpriced } from "./prices.js";
import { divide } from "./splits.js";

export interface PlannedCases {
  splits: ExperimentDesign["splits"];
  /** By profile, with its plans by case. They are bound to the real subject. */
  profiles: Map<string, { planner: Planner; plans: Map<string, CasePlan> }>;
}

export async function planCases(ground: Ground): Promise<PlannedCases> {
  const { project, campaign, onWarning } = ground;
  const isExcluded = matcherOf(ground.subject.exclude);
  const planners = campaign.profiles.map(
    (profile) => [profile, new Planner(project, { profile, isPinned: true, isExcluded })] as const,
  );
  const cases = (await selectCases(project, {})).map((loaded) => ({
    ...loaded,
    names: [loaded.id, toPosix(path.relative(project.rootDir, loaded.file))],
    tags: loaded.definition.meta?.tags ?? [],
  }));
  const chosen = new Set<(typeof cases)[number]>();
  const splits = divide(cases, ground, (loaded) => {
    chosen.add(loaded);
    const { prompt, persona, driver, assertions = [], meta } = loaded.definition;
    const { fixtures, hiddenFixtures } = planners[0]?.[1].planGrading(loaded) ?? {};
    const checks = assertions.map((one) => ({
      ...one,
      id: undefined,
      name: /^(?:tool|server)-/.test(one.type) ? one.name : undefined,
    }));
    const contentHash = portableHash(
      { prompt, persona, driver, checks, files: [fixtures?.hash, hiddenFixtures?.hash] },
      project,
    );
    return { id: loaded.id, unit: meta?.cluster ? `cluster ${meta.cluster}` : `case ${loaded.id}`, contentHash };
  });

  const profiles: PlannedCases["profiles"] = new Map();
  for (const [profileId, planner] of planners) {
    const plans = planAll([...chosen], (loaded) => pinned(planner.plan(loaded), planner, ground));
    pinSettings(profileId, plans, ground);
    profiles.set(profileId, { planner, plans: new Map(plans.map((plan) => [plan.id, plan])) });
  }
  const all = [...profiles.values()].flatMap(({ plans }) => [...plans.values()]);
  if (campaign.optimizer) await refuseHeldOutFiles(all, splits, ground);
  if (!all.some(({ definition, driver }) => usesSubject([definition, driver.written])))
    onWarning("No case or driver uses subjectPath(), so no agent will see a candidate's files.");
  for (const { name, definition } of chosen)
    if (!definition.assertions?.length)
      throw definitionError({ file: name }, "it has no assertion, so no candidate could pass it. Add one.");
  return { splits, profiles };
}

/** The optimizer reads every mutable file, so none may belong to held-out cases alone. */
async function refuseHeldOutFiles(
  plans: readonly CasePlan[],
  splits: PlannedCases["splits"],
  { subject, file }: Ground,
): Promise<void> {
  const train = new Set(splits.train?.map(({ id }) => id));
  const partsOf = async (some: readonly CasePlan[]): Promise<string[]> => {
    const imports = await Imports.create();
    for (const plan of some) imports.add(plan.file);
    const folders = some.flatMap(({ fixtures, solution }) => [fixtures, solution].flatMap((one) => one?.dir ?? []));
    return [...new Set([...imports.paths, ...folders])];
  };
  const seen = await partsOf(plans.filter(({ id }) => train.has(id)));
  const heldOut = await partsOf(plans.filter(({ id }) => !train.has(id)));
  const isAmong = (parts: readonly string[], name: string): boolean =>
    parts.some((part) => isWithin(part, path.join(subject.root, name)));
  const leaks = Object.keys(subject.mutable).filter((name) => isAmong(heldOut, name) && !isAmong(seen, name));
  if (leaks.length > 0)
    throw definitionError(
      { file, path: ["subject", "mutable"] },
      `the optimizer would read ${listSome(leaks)}, which only validation or test cases use. Make the glob narrower.`,
    );
}

/** A config may take these from the environment, so its bytes do not settle them. */
function pinSettings(profileId: string, plans: readonly CasePlan[], { project, pins }: Ground): void {
  for (const role of ["driver", "answerer"] as const) {
    const chosen = [...new Set(plans.map((plan) => plan[role]))];
    const settings = chosen.map(({ plugin, written, inspection }) => [
      plugin.name,
      { config: written },
      inspection.identity,
    ]);
    pins.addValue(`the ${role} of the profile ${profileId}`, portableHash(settings, project));
  }
  pins.addValue(
    "the limits",
    plans.map(({ limits }) => limits),
  );
}

function pinned(plan: CasePlan, planner: Planner, ground: Ground): CasePlan {
  const { project, subject, pins, pinModule } = ground;
  const { driver, answerer, definition } = plan;
  planner.requirePrograms(plan);
  pinModule(plan.file);
  // Those that a candidate's copy takes the place of are pinned with the subject.
  for (const key of ["fixtures", "hiddenFixtures"] as const) {
    const dir = plan[key]?.dir;
    if (dir !== undefined && !usesSubject(definition[key])) pins.addPath(dir);
  }
  for (const file of Object.keys(subject.mutable).map((name) => path.join(subject.root, name))) {
    if (file === plan.file || (plan.hiddenFixtures && isWithin(plan.hiddenFixtures.dir, file)))
      throw definitionError(
        { file: ground.file, path: ["subject", "mutable"] },
        `${file} is part of the case "${plan.id}", which a candidate must not see or change. Make the glob narrower.`,
      );
  }

  for (const { plugin, written, config, inspection, place } of [driver, answerer]) {
    const { cwd, env = {}, args = [] } = config as { cwd?: string; env?: object; args?: unknown[] };
    const refuse = (what: string): Error => definitionError(place, `a campaign cannot pin ${what}. Remove it.`);
    if (cwd !== undefined && !usesSubject(written["cwd"]) && !cwd.startsWith("${")) throw refuse('what is in "cwd"');
    if (Object.keys(env).some((name) => name.toUpperCase() === "PATH"))
      throw refuse('the programs on a PATH that "env" sets');
    if (/^(?:terminal|claude-code)$/.test(plugin.name) && plugin === answerer.plugin)
      throw refuse("the answers of a person or another session");
    for (const arg of args.filter((one) => typeof one === "string" && /^[^\n\0]{1,255}$/.test(one))) {
      const file = path.resolve(project.rootDir, String(arg));
      if (isScript(file)) pinModule(file, { mayCompute: true });
    }
    for (const file of inspection.paths ?? []) pins.addPath(file);
  }
  for (const { program } of planner.needsOf(plan)) {
    const file = planner.locate(program);
    if (file !== undefined) pins.addProgram(file);
  }
  warnIfUnpriced(
    [driver.inspection, ...plan.assertions.map(({ plugin, config }) => plugin.inspect?.(config, plan.setting) ?? {})],
    ground,
  );
  return plan;
}

/** Any other file that an argument names may be one that the agent writes, such as a log. */
function isScript(file: string): boolean {
  const stats = statIfPresent(file);
  if (!stats?.isFile()) return false;
  return (
    /\.(?:[cm]?[jt]s|py|(?:ba|z)?sh|rb|pl|php|lua|ps1|jar)$/.test(file) || (stats.mode & fs.constants.S_IXUSR) !== 0
  );
}
