// A runner's `projects`, each of which selects tests by itself.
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

/**
 * Whether a file lay in a project that the list named by path, and now lies in none. Undefined if the paths are the same,
 * or if the list has gone, so that the runner takes every test.
 */
export async function leftOutOfProjects(
  before: Entry[],
  after: Entry[],
): Promise<((file: string) => boolean) | undefined> {
  const [old, current] = [before.filter(isInProjects), after.filter(isInProjects)];
  const [oldPaths, paths] = [pathsIn(old), pathsIn(current)];
  if (current.length === 0 || String(oldPaths) === String(paths)) return undefined;
  // A new project that is written out or computed may have taken the place of any old path.
  const isNew = (entry: Entry): boolean => !old.some(({ key, value }) => key === entry.key && value === entry.value);
  const replaced = current.some((entry) => !isPath(entry) && isNew(entry))
    ? oldPaths.filter((one) => !isNegated(one))
    : [];
  const [wasCovered, isCovered] = [await coveredBy(oldPaths), await coveredBy([...paths, ...replaced])];
  return (file) => SCRIPT.test(file) && wasCovered(file) && !isCovered(file);
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
/** A project is named by its folder, or by a config file in that. */
const FOLDER_AND_FILE = /^!?(?:<rootDir>|\.(?=\/|$))?\/?(.*?)\/?([^/]*\.(?:[cm]?[jt]s|json|\{[^/]*\}|\*))?$/;

const isInProjects = ({ key, project }: Entry): boolean => project !== undefined || RUNNER_PROJECTS.test(key);
const isPath = ({ key, value, isComputed }: Entry): boolean =>
  RUNNER_PROJECTS.test(key) && !isComputed && value !== "{}";
const isNegated = (glob: string): boolean => glob.startsWith("!");
const pathsIn = (entries: Entry[]): string[] => entries.filter(isPath).map(({ value }) => value);

async function coveredBy(globs: string[]): Promise<(file: string) => boolean> {
  const { default: picomatch } = await import("picomatch");
  const read = (glob: string): { holds: (file: string) => boolean; config?: string } => {
    const [, folder, config] = FOLDER_AND_FILE.exec(glob) ?? [];
    return { holds: picomatch(folder ? `${folder}/**/*` : "**", { dot: true }), config };
  };
  const negations = globs.filter(isNegated).map(read);
  const projects = globs
    .filter((glob) => !isNegated(glob))
    .map(read)
    .map(({ holds, config }) => {
      // Negating one config file leaves the folder's others.
      const cuts = negations.filter(
        (cut) => !cut.config || (config !== undefined && picomatch.isMatch(config, cut.config)),
      );
      return (file: string): boolean => holds(file) && !cuts.some((cut) => cut.holds(file));
    });
  return (file) => projects.some((covers) => covers(file));
}
