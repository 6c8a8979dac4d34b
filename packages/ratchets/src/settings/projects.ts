// A runner's `projects`, each of which selects tests by itself.
import { groupBy } from "@checkrein/contracts";
import { RUNNER_PROJECTS, type Entry } from "./entries.js";

/** A project may be named by its folder, or by the config file in it. */
const CONFIG_FILE = /\/[^/]*\.config\.[^/]*$/;

/** The entries such as `"!packages/api"`, which take projects away, each with a test of whether a file is in one. */
export async function negatedProjects(
  entries: Entry[],
): Promise<{ value: string; holds: (file: string) => boolean }[]> {
  const negated = entries.filter(
    ({ key, value, isComputed }) => RUNNER_PROJECTS.test(key) && !isComputed && /^!./.test(value),
  );
  if (negated.length === 0) return [];
  const { default: picomatch } = await import("picomatch");
  return negated.map(({ value }) => {
    const folder = value.replace(CONFIG_FILE, "").replace(/^!(<rootDir>\/|\.\/)?|\/$/g, "");
    const matches = picomatch(`${folder}/**`, { dot: true });
    return { value, holds: (file) => matches(file) };
  });
}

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
