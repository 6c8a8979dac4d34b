// A runner's `projects`, each of which selects tests by itself.
import path from "node:path";
import { groupBy } from "@checkrein/contracts";
import { RUNNER_PROJECTS, type Entry } from "./entries.js";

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

/** The test files that lay in a project which the list named by path, and now lie in none. */
export async function leftOutOfProjects(
  before: Entry[],
  after: Entry[],
  testFiles: () => Promise<string[]>,
): Promise<string[]> {
  const [old, current] = [before.filter(isInProjects), after.filter(isInProjects)];
  const [oldPaths, paths] = [pathsIn(old), pathsIn(current)];
  // With no list, the runner takes every test.
  if (current.length === 0 || String(oldPaths) === String(paths)) return [];
  // A new project that is written out or computed may have taken the place of any old path.
  const isNew = (entry: Entry): boolean => !old.some(({ key, value }) => key === entry.key && value === entry.value);
  const replaced = current.some((entry) => !isPath(entry) && isNew(entry))
    ? oldPaths.filter((one) => !isNegated(one))
    : [];
  const files = (await testFiles()).filter((file) => SCRIPT.test(file));
  const covered = new Set(await coveredBy([...paths, ...replaced], files));
  return (await coveredBy(oldPaths, files)).filter((file) => !covered.has(file));
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const CONFIG_EXTENSION = /\.(?:[cm]?[jt]s|json|\{[^/]*\}|\*)$/;

const isInProjects = ({ key, project }: Entry): boolean => project !== undefined || RUNNER_PROJECTS.test(key);
const isPath = ({ key, value, isComputed }: Entry): boolean =>
  RUNNER_PROJECTS.test(key) && !isComputed && value !== "{}";
const isNegated = (glob: string): boolean => glob.startsWith("!");
const pathsIn = (entries: Entry[]): string[] => entries.filter(isPath).map(({ value }) => value);

async function coveredBy(globs: string[], files: string[]): Promise<string[]> {
  const { default: picomatch } = await import("picomatch");
  const filesIn = (folder: string): Set<string> => {
    const isInside = picomatch(path.posix.join(folder, "**/*"), { dot: true });
    return new Set(files.filter((file) => isInside(file)));
  };
  // A project is named by its folder, or by a config file in that. A folder such as `next.js` is known by its tests.
  const read = (glob: string): { tests: Set<string>; config?: string } => {
    const named = path.posix.join(".", glob.replace(/^!?(?:<rootDir>)?/, ""));
    const tests = filesIn(named);
    if (tests.size > 0 || !CONFIG_EXTENSION.test(named)) return { tests };
    return { tests: filesIn(path.posix.dirname(named)), config: path.posix.basename(named) };
  };
  const negations = globs.filter(isNegated).map(read);
  const covered = globs
    .filter((glob) => !isNegated(glob))
    .map(read)
    .flatMap(({ tests, config }) => {
      // Negating one config file leaves the folder's others.
      const cuts = negations.filter(
        (cut) => !cut.config || (config !== undefined && picomatch.isMatch(config, cut.config)),
      );
      return [...tests].filter((file) => !cuts.some((cut) => cut.tests.has(file)));
    });
  return [...new Set(covered)];
}
