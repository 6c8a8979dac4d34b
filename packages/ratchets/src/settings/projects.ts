// A runner's `projects`, each of which selects tests by itself.
import { groupBy } from "@checkrein/contracts";
import type { Entry } from "./entries.js";
import { isNegation, namesNoFiles, selectedBy, type Project } from "./project-files.js";

const EVERY_TEST: Project = [{ key: "projects", value: "." }];

/** `after`, less the projects that were only added. While every old one stands as it was, they take no test away. */
export function withoutAddedProjects(before: Entry[], after: Entry[]): Entry[] {
  const [old, current] = [projectsIn(before), projectsIn(after)];
  if (old.size === 0 || [...old.keys()].some((settings) => !current.has(settings))) return after;
  const kept = new Set([...old.keys()].flatMap((settings) => current.get(settings) ?? []));
  return after.filter((entry) => entry.project === undefined || kept.has(entry));
}

/** Each project's entries, by all that it sets. */
function projectsIn(entries: Entry[]): Map<string, Project> {
  const projects = groupBy(
    entries.filter(({ project }) => project !== undefined),
    ({ project }) => String(project),
  );
  return new Map([...projects.values()].map((own) => [JSON.stringify(own.map(({ key, value }) => [key, value])), own]));
}

export async function outsideProjects(entries: Entry[], files: string[]): Promise<string[]> {
  const selected = await selectedBy([...projectsIn(entries).values()], files);
  return files.filter((file) => !selected.has(file));
}

interface LeftOut {
  /** The test files that lay in a project, and now lie in none. */
  files: string[];
  /** There was no list. Either the runner took every test, or the list lay in another file. */
  isNewList: boolean;
}

export async function leftOutOfProjects(
  before: Entry[],
  after: Entry[],
  testFiles: () => Promise<string[]>,
): Promise<LeftOut> {
  const [old, current] = [projectsIn(before), projectsIn(after)];
  const isNewList = old.size === 0;
  const added = [...current].filter(([settings]) => !old.has(settings)).map(([, project]) => project);
  // With no list, the runner takes every test.
  if (current.size === 0 || (added.length === 0 && current.size === old.size)) return { files: [], isNewList };

  const oldProjects = isNewList ? [EVERY_TEST] : [...old.values()];
  // A new project that names no files may have taken the place of any old one.
  const replaced = added.some(namesNoFiles) ? oldProjects.filter((project) => !isNegation(project)) : [];
  const files = await testFiles();
  const selected = await selectedBy([...current.values(), ...replaced], files);
  return { files: [...(await selectedBy(oldProjects, files))].filter((file) => !selected.has(file)), isNewList };
}
