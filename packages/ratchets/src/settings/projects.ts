// A runner's `projects`, each of which selects tests by itself.
import { groupBy } from "@checkrein/contracts";
import type { Entry } from "./entries.js";

/** `after`, less the projects that were only added. While every old one stands as it was, they take no test away. */
export function withoutAddedProjects(before: Entry[], after: Entry[]): Entry[] {
  const [old, current] = [projectsIn(before), projectsIn(after)];
  if (old.size === 0 || [...old.keys()].some((settings) => !current.has(settings))) return after;
  const kept = new Set([...old.keys()].flatMap((settings) => current.get(settings) ?? []));
  return after.filter((entry) => entry.project === undefined || kept.has(entry));
}

/** Each project's entries, by all that it sets. */
function projectsIn(entries: Entry[]): Map<string, Entry[]> {
  const projects = groupBy(
    entries.filter(({ project }) => project !== undefined),
    ({ project }) => String(project),
  );
  return new Map([...projects.values()].map((own) => [JSON.stringify(own.map(({ key, value }) => [key, value])), own]));
}
