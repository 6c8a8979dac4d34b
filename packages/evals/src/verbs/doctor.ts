// Everything that can be known to be wrong with a project before anything is spent.
import path from "node:path";
import { clip, count, describeError, isExpectedError } from "@checkrein/contracts";
import { quoteForShell, runCommand, statIfPresent } from "@checkrein/workspace";
import { definitionError } from "../definitions/parse.js";
import { mapStrings } from "../definitions/values.js";
import { planIn, type ExperimentPlan } from "../experiments/planning/plan.js";
import { openProject, type Project, type ProjectOptions } from "../project/config.js";
import { discover, type LoadedCase } from "../project/discovery.js";
import { Planner, missingProgram, type CasePlan, type Need } from "../project/plan.js";
import { isInstalledOrGit, walk } from "../tree.js";

export interface Diagnostic {
  id: string;
  status: "pass" | "warn" | "fail";
  message: string;
}

export interface DoctorReport {
  rootDir: string;
  ok: boolean;
  diagnostics: Diagnostic[];
  /** Those that could be planned. */
  campaigns: ExperimentPlan[];
  summary: { passed: number; warnings: number; failed: number };
}

/** Others may not know `--version`, and would start their work instead. */
const KNOWS_VERSION = /^(node|claude|codex|gemini)(\.\w+)?$/;

/** Calls no model. `campaigns` are files, by default all under `experiments/`. */
export async function diagnose(
  options: ProjectOptions & { campaigns?: readonly string[] } = {},
): Promise<DoctorReport> {
  const found = new Map<string, Diagnostic>();
  const say = (id: string, status: Diagnostic["status"], message: string): void => {
    found.set(message, { id, status, message });
  };
  let campaigns: ExperimentPlan[] = [];
  let rootDir = path.resolve(options.cwd ?? ".");
  try {
    const project = await openProject(options);
    rootDir = project.rootDir;
    say(
      "config",
      project.configName ? "pass" : "warn",
      project.configName ? `${project.configName} is valid.` : "There is no config. `checkrein eval init` writes one.",
    );
    campaigns = await planCampaigns(
      project,
      options.campaigns?.length ? options.campaigns : campaignFiles(project),
      say,
    );
    // A project may have a subject only through its campaigns.
    await examine({ ...project, subjectRoot: project.subjectRoot ?? campaigns[0]?.subjectRoot }, say);
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    say("config", "fail", describeError(error));
  }
  const diagnostics = [...found.values()];
  const thatAre = (status: string): number => diagnostics.filter((one) => one.status === status).length;
  const summary = { passed: thatAre("pass"), warnings: thatAre("warn"), failed: thatAre("fail") };
  return { rootDir, ok: summary.failed === 0, diagnostics, campaigns, summary };
}

type Say = (id: string, status: Diagnostic["status"], message: string) => void;

function campaignFiles({ rootDir, cwd }: Project): string[] {
  const folder = path.join(rootDir, "experiments");
  const files = statIfPresent(folder)?.isDirectory() ? [...walk(folder, (inner) => !isInstalledOrGit(inner))] : [];
  return files.flatMap(({ file }) =>
    /\.(?:experiment|optimize)\.(?:ts|m?js)$/.test(file) ? path.relative(cwd, path.join(folder, file)) : [],
  );
}

async function planCampaigns(project: Project, files: readonly string[], say: Say): Promise<ExperimentPlan[]> {
  const plans: ExperimentPlan[] = [];
  for (const file of files) {
    try {
      const plan = await planIn(project, file);
      plans.push(plan);
      say("campaign", "pass", `${plan.file} can run, in at most ${count(plan.projected.metricCalls, "attempt")}.`);
      for (const warning of plan.warnings)
        say("campaign", "warn", warning.startsWith(plan.file) ? warning : `${plan.file}: ${warning}`);
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      say("campaign", "fail", describeError(error));
    }
  }
  return plans;
}

async function examine(project: Project, say: Say): Promise<void> {
  const { cases, broken } = await discover(project);
  for (const message of broken) say("cases", "fail", message);
  say("cases", cases.length > 0 ? "pass" : "fail", `${count(cases.length, "case")} loaded from ${project.casesRoot}.`);
  warnOfPlaceholders(project.configName ?? "", project.config, say);
  for (const loaded of cases) examineCase(loaded, say);

  const profiles = Object.keys(project.config.profiles ?? {});
  // A project whose agents are all named by profiles is never run without one.
  const needsProfile =
    project.config.defaultDriver === undefined && profiles.some((id) => project.config.profiles?.[id]?.driver);
  const needs = new Map<string, Need & { file: string | undefined }>();
  for (const profile of [...(needsProfile ? [] : [undefined]), ...profiles]) {
    const planner = new Planner(project, { profile });
    for (const loaded of cases) {
      try {
        const plan = planner.plan(loaded);
        warnAbout(plan, say);
        for (const need of planner.needsOf(plan)) {
          if (needs.get(need.program)?.isOptional !== false)
            needs.set(need.program, { ...need, file: planner.locate(need.program) });
        }
      } catch (error) {
        if (!isExpectedError(error)) throw error;
        say("plan", "fail", describeError(error));
      }
    }
  }
  for (const { file, ...need } of needs.values()) {
    if (file) say("program", "pass", `${need.program}: ${await describeProgram(file, project)}`);
    else if (need.isOptional)
      say("program", "warn", `${missingProgram(need).message} It is needed only if an agent asks.`);
    else say("program", "fail", missingProgram(need).message);
  }
}

function examineCase({ name, definition }: LoadedCase, say: Say): void {
  const types = definition.assertions?.map(({ type }) => type) ?? [];
  if (types.length === 0) say("assertions", "warn", `${name} has no assertion, so it can never pass.`);
  else if (types.every((type) => type === "run-succeeded"))
    say("assertions", "warn", `${name} checks only that the agent ended, which proves no result.`);
  warnOfPlaceholders(name, definition, say);
}

function warnAbout({ driver, answerer }: CasePlan, say: Say): void {
  for (const { inspection, place } of [driver, answerer]) {
    for (const warning of inspection.warnings ?? []) say("plan", "warn", definitionError(place, warning).message);
  }
}

function warnOfPlaceholders(file: string, definition: object, say: Say): void {
  const withoutPlugins = { ...definition, drivers: undefined, answerers: undefined, lifecycleFixtures: undefined };
  mapStrings(withoutPlugins, (text, keys) => {
    const [placeholder] = /\bYOUR_[A-Z_]+/.exec(text) ?? [];
    if (placeholder)
      say(
        "placeholder",
        "warn",
        definitionError({ file, path: keys }, `${placeholder} is a placeholder. Put the real value there.`).message,
      );
    return text;
  });
}

async function describeProgram(file: string, { rootDir, env }: Project): Promise<string> {
  if (!KNOWS_VERSION.test(path.basename(file))) return file;
  const { exit, output } = await runCommand(`${quoteForShell(file)} --version`, {
    cwd: rootDir,
    env,
    timeoutMs: 20_000,
  });
  return `${file}, ${exit === 0 ? clip(output, 80) : "which does not say its version"}`;
}
