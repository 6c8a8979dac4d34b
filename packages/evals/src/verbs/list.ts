import path from "node:path";
import { openProject, type ProjectOptions } from "../project/config.js";
import { selectCases, type Selection } from "../project/discovery.js";
import { Planner, planAll } from "../project/plan.js";

/** The cases that a run would take, with their assertions and fixtures checked. It needs no agent to be named. */
export async function listCases(
  options: ProjectOptions & Selection = {},
): Promise<{ id: string; path: string; tags: string[] }[]> {
  const project = await openProject(options);
  const planner = new Planner({ ...project, subjectRoot: project.subjectRoot ?? project.rootDir });
  const onBroken = options.allowBroken ? (options.onWarning ?? (() => undefined)) : undefined;
  const plans = planAll(await selectCases(project, options), (loaded) => planner.planGrading(loaded), onBroken);
  return plans.map(({ id, name, definition }) => ({ id, path: name, tags: definition.meta?.tags ?? [] }));
}

/** Where a project keeps its records. With `runsRoot` given, no config is run. */
export async function findRunsRoot({ runsRoot, ...options }: ProjectOptions = {}): Promise<string> {
  return runsRoot === undefined ? (await openProject(options)).runsRoot : path.resolve(options.cwd ?? ".", runsRoot);
}
