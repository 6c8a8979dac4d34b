// A runner's `projects`, each of which selects tests by itself.
import { groupBy } from "@checkrein/contracts";
import { RUNNER_PROJECTS, textOf, type Entry } from "./entries.js";

/** One item of the list, as all that it sets. */
export type Project = Entry[];

/** A list that is computed as a whole has no items to number, so it is one project. */
export function isInProject({ key }: Entry): boolean {
  return RUNNER_PROJECTS.test(key.replace(/(projects|workspace)\/.*/, "$1"));
}

/** Each project, by all that it sets. */
export function projectsIn(entries: Entry[]): Map<string, Project> {
  const projects = groupBy(entries.filter(isInProject), ({ project }) => String(project));
  return new Map([...projects.values()].map((own) => [textOf(own), own]));
}

/** The folder, config file or glob that stands for it, unless it is inline. */
export function pathOf([entry]: Project): string | undefined {
  return entry && RUNNER_PROJECTS.test(entry.key) && !entry.isComputed && entry.value !== "{}"
    ? entry.value
    : undefined;
}

/** `after`, less the projects that were only added. While every old one stands as it was, they take no test away. */
export function withoutAddedProjects(before: Entry[], after: Entry[]): Entry[] {
  const [old, current] = [projectsIn(before), projectsIn(after)];
  if (old.size === 0 || [...old.keys()].some((settings) => !current.has(settings))) return after;
  const kept = new Set([...old.keys()].flatMap((settings) => current.get(settings) ?? []));
  return after.filter((entry) => !isInProject(entry) || kept.has(entry));
}
