// A campaign, made ready to run. All that can be wrong with it is found here, before anything is spent.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER, badUsage } from "@checkrein/contracts";
import { findProgram, isWithin, statIfPresent, toPosix } from "@checkrein/workspace";
import { definitionError, parseDefinition } from "../../definitions/parse.js";
import { maskDefinition, secretsIn } from "../../definitions/secrets.js";
import { hashOf } from "../../definitions/values.js";
import { inspectHarness, resolveHarness } from "../../model/index.js";
import type { Project } from "../../project/config.js";
import { Planner, missingProgram } from "../../project/plan.js";
import { portableHash } from "../../project/provenance.js";
import type { Price } from "../../types/definitions.js";
import type { Candidate, ExperimentDesign } from "../../types/experiment-records.js";
import type { Optimizer } from "../../types/experiment.js";
import { agentTrials } from "../agent-trials.js";
import { baselineOf, filesOf } from "../candidates.js";
import { variantsOf } from "../deciding/procedure.js";
import { judgeTrials } from "../judge-trials.js";
import { Pins } from "../pins.js";
import { reflectiveOptimizer, reflectivePrompt } from "../reflective.js";
import { campaignSchema, type Campaign, type OptimizerSettings } from "../schema.js";
import { literalGlob, readMutable } from "../subject.js";
import type { Ground, Trials } from "../trials.js";
import { faultsInReach, projectWork, type Projection } from "./feasibility.js";
import { Imports } from "./imports.js";
import { warnIfUnpriced } from "./prices.js";
import { describeFaults, faultsIn, warningsAbout, type Fault } from "./rules.js";

type Mode = ExperimentDesign["mode"];

export interface Prepared extends Ground {
  design: Omit<ExperimentDesign, "maxInfraRate">;
  baseline: Candidate;
  variants: Candidate[];
  trials: Trials;
  optimizer: (Optimizer & { price?: Price }) | undefined;
  projected: Projection;
}

/** `given` is from the project's `cwd`. With no `mode`, the campaign says which it is. */
export async function prepare(
  opened: Project,
  given: string,
  mode: Mode | undefined,
  onWarning: (warning: string) => void,
): Promise<Prepared> {
  const { absolute, file, campaign } = await loadCampaign(opened, given, mode);
  const refuse = (faults: readonly Fault[]): void => {
    const messages = describeFaults(faults, file);
    if (messages.length > 0) throw new CheckreinError("CHECKREIN_BAD_DEFINITION", messages.join("\n"));
  };
  const folder = path.dirname(absolute);
  const named = path.resolve(folder, campaign.subject.root);
  refuse([
    !statIfPresent(named)?.isDirectory() && [
      ["subject", "root"],
      `${named} is not a folder. Its path starts from the campaign's file.`,
    ],
  ]);
  const root = fs.realpathSync(named);
  const project = { ...opened, subjectRoot: root };
  const usualRuns = path.resolve(project.rootDir, project.config.runsRoot ?? project.runsRoot);
  // The campaign's own file holds the variants, and a budget that may be raised.
  const ownFiles = [...new Set([project.runsRoot, usualRuns]), absolute]
    .filter((one) => isWithin(root, one))
    .map((one) => literalGlob(toPosix(path.relative(root, one))));
  const exclude = [...campaign.subject.exclude, ".git", `**/${LOCAL_FOLDER}`, ...ownFiles];
  const pins = new Pins(project.rootDir, { root, exclude });
  const tree = pins.subjectFiles();
  const mutable = readMutable(root, tree, campaign.subject.mutable, { file });
  refuse(faultsIn(campaign, Object.keys(project.config.profiles ?? {}), mutable));
  describeFaults(warningsAbout(campaign), file).forEach(onWarning);

  const imports = await Imports.create();
  const ground: Ground = {
    project,
    campaign,
    file,
    folder,
    subject: { root, exclude, tree, mutable },
    pins,
    pinModule: imports.add.bind(imports),
    onWarning,
  };
  for (const module of [absolute, path.resolve(project.cwd, project.configName ?? absolute)]) imports.add(module);
  const trials = await (campaign.evaluation.kind === "grader"
    ? judgeTrials(ground, campaign.evaluation)
    : agentTrials(ground));
  const optimizer = campaign.optimizer && optimizerFor(campaign.optimizer, ground);
  for (const module of imports.paths) if (module !== absolute) pins.addPath(module);
  pins.addValue("the campaign's definition", { ...campaign, budget: undefined });
  pins.addValue("the choice of cases", trials.splits);
  for (const profile of campaign.profiles)
    pins.addValue(
      `the harness of the profile ${profile}`,
      portableHash(new Planner(project, { profile }).setting.harness, project),
    );

  const baseline = baselineOf(mutable, hashOf(tree));
  const variants = variantsOf(campaign, baseline);
  const projected = projectWork({ campaign, splits: trials.splits }, (id) => trials.judgeCallsOf(id));
  refuse([
    ...faultsInReach({ campaign, splits: trials.splits }, projected, [baseline, ...variants]),
    ...variants.map((variant, index): Fault => {
      const problem = trials.faultIn(filesOf(variant, baseline));
      return problem !== undefined && [["variants", index], problem];
    }),
  ]);
  for (const { id } of variants.filter(({ candidateHash }) => candidateHash === baseline.candidateHash))
    onWarning(`The variant ${id} is the same as the baseline.`);

  const fromRoot = (one: string): string => toPosix(path.relative(project.rootDir, one)) || ".";
  const design = {
    mode: modeOf(campaign),
    campaign: asStored(campaign),
    campaignPath: fromRoot(absolute),
    subjectPath: fromRoot(root),
    profiles: profilesOf(ground),
    splits: trials.splits,
    hashes: pins.read().hashes,
    subject: { exclude, files: tree },
    baselineHash: baseline.candidateHash,
  };
  return { ...ground, design, baseline, variants, trials, optimizer, projected };
}

function modeOf({ optimizer }: Campaign): Mode {
  return optimizer ? "optimize" : "experiment";
}

async function loadCampaign(
  project: Project,
  given: string,
  mode: Mode | undefined,
): Promise<{ absolute: string; file: string; campaign: Campaign }> {
  const named = path.resolve(project.cwd, given);
  const absolute = statIfPresent(named, fs.lstatSync)?.isFile() ? fs.realpathSync(named) : undefined;
  if (absolute === undefined || !isWithin(project.rootDir, absolute))
    throw definitionError(
      { file: given },
      `a campaign must be a regular file inside the project, ${project.rootDir}. \`checkrein eval init --experiment\` writes one.`,
    );
  const file = toPosix(path.relative(project.cwd, absolute));
  const exported = await project.load(absolute, file);
  if (exported === undefined)
    throw definitionError({ file }, "it has no default export. Use `export default defineExperiment(…)`.");
  const campaign = parseDefinition(campaignSchema, exported, { file });
  const [own, [, byName = own] = []] = [modeOf(campaign), /\.(experiment|optimize)\.\w+$/.exec(file) ?? undefined];
  if (byName !== own)
    throw definitionError(
      { file },
      `it has ${campaign.optimizer ? "an" : "no"} "optimizer", so it is for \`checkrein eval ${own}\`. End its name in .${own}.ts.`,
    );
  if ((mode ?? own) !== own)
    throw badUsage(
      `${file} has ${campaign.optimizer ? "an" : "no"} "optimizer". Use \`checkrein eval ${own} ${file}\`.`,
    );
  return { absolute, file, campaign };
}

function optimizerFor({ algorithm, config }: OptimizerSettings, ground: Ground): NonNullable<Prepared["optimizer"]> {
  if (algorithm !== "reflective") return algorithm;
  const { project, campaign, subject, file, pins } = ground;
  const { rootDir, env } = project;
  const harness = resolveHarness(new Planner(project, { profile: campaign.profiles[0] }).setting.harness, config);
  const inspection = inspectHarness(harness);
  const place = { file, path: ["optimizer", "config"] };
  for (const program of inspection.programs) {
    const found = findProgram(program, rootDir, env);
    if (found === undefined) throw missingProgram({ program, place, isOptional: false });
    pins.addProgram(found);
  }
  warnIfUnpriced([inspection], ground);
  const input = {
    kind: campaign.evaluation.kind,
    parent: { id: "", files: subject.mutable },
    objectives: campaign.objectives,
    alternatives: [],
    results: [],
    rejected: [],
    count: 1,
  };
  if (reflectivePrompt(input, config).shown.length === 0)
    throw definitionError(place, 'no mutable file fits in the prompt. Raise "maxComponentChars" and "maxPromptChars".');
  return { ...reflectiveOptimizer(config, { harness, env, rootDir }), price: project.config.prices?.[harness.model] };
}

function asStored(campaign: Campaign): Campaign {
  const { optimizer } = campaign;
  const algorithm =
    typeof optimizer?.algorithm === "object" ? { name: optimizer.algorithm.name } : optimizer?.algorithm;
  const { config: meta } = maskDefinition({ config: campaign.meta });
  return JSON.parse(
    JSON.stringify({ ...campaign, meta, optimizer: optimizer && { ...optimizer, algorithm } }),
  ) as Campaign;
}

function profilesOf({ project, campaign }: Ground): Record<string, unknown> {
  const { profiles = {}, defaultDriver: driver, defaultAnswerer: answerer = "persona", harness } = project.config;
  const resolved = Object.fromEntries(
    campaign.profiles.map((id) => [id, { driver, answerer, harness, ...profiles[id] }]),
  );
  return new Planner(project).maskerFor(secretsIn(resolved)).value(maskDefinition(resolved));
}
