// Which test files a runner's `projects` select, as far as their text shows.
import path from "node:path";
import type picomatch from "picomatch";
import { RUNNER_PROJECTS, type Entry } from "./entries.js";

/** One item of the list, as all that it sets. */
export type Project = Entry[];

interface Selection {
  tests: string[];
  /** The config file that the project is named by. */
  config?: string;
}

const CONFIG_EXTENSION = /\.(?:[cm]?[jt]s|json|\{[^/]*\}|\*)$/;
const PROJECT_ROOT = /\bprojects\/(root|rootDir|test\/(root|dir))$/;
export const PROJECT_INCLUDE = /\bprojects\/(test\/include|testMatch)$/;

export function isNegation(project: Project): boolean {
  return pathOf(project)?.startsWith("!") ?? false;
}

/** It is computed, or leaves the choice of tests to the runner. */
export function namesNoFiles(project: Project): boolean {
  const places = project.filter(({ key }) => PROJECT_ROOT.test(key) || PROJECT_INCLUDE.test(key));
  return pathOf(project) === undefined && (places.length === 0 || places.some(({ isComputed }) => isComputed));
}

export async function selectedBy(projects: Project[], files: string[]): Promise<Set<string>> {
  const { default: match } = await import("picomatch");
  const cuts = projects.filter(isNegation).map((project) => selectionAt(pathOf(project) ?? "", files, match));
  const testsOf = (project: Project): string[] => {
    const named = pathOf(project);
    if (named === undefined) return inlineTests(project, files, match);
    const { tests, config } = selectionAt(named, files, match);
    // Negating one config file leaves the folder's others.
    const own = cuts.filter((cut) => !cut.config || (config !== undefined && match.isMatch(config, cut.config)));
    const negated = new Set(own.flatMap((cut) => cut.tests));
    return tests.filter((file) => !negated.has(file));
  };
  return new Set(projects.filter((project) => !isNegation(project) && !namesNoFiles(project)).flatMap(testsOf));
}

function pathOf([entry]: Project): string | undefined {
  return entry && RUNNER_PROJECTS.test(entry.key) && !entry.isComputed && entry.value !== "{}"
    ? entry.value
    : undefined;
}

/** A project is named by its folder, or by a config file in that. A folder such as `next.js` is known by its tests. */
function selectionAt(glob: string, files: string[], match: typeof picomatch): Selection {
  const named = below(".", glob);
  const tests = matching([below(named, "**/*")], files, match);
  if (tests.length > 0 || !CONFIG_EXTENSION.test(named)) return { tests };
  const { dir, base } = path.posix.parse(named);
  return { tests: matching([below(dir || ".", "**/*")], files, match), config: base };
}

function inlineTests(project: Project, files: string[], match: typeof picomatch): string[] {
  const valuesOf = (pattern: RegExp): string[] =>
    project.flatMap(({ key, value }) => (pattern.test(key) && !value.startsWith("!") ? value : []));
  const [root, includes] = [valuesOf(PROJECT_ROOT).reduce(below, "."), valuesOf(PROJECT_INCLUDE)];
  const globs = (includes.length > 0 ? includes : ["**/*"]).map((glob) => below(root, glob));
  return matching(globs, files, match);
}

function below(folder: string, glob: string): string {
  return path.posix.join(folder, glob.replace(/^!?(?:<rootDir>)?/, ""));
}

function matching(globs: string[], files: string[], match: typeof picomatch): string[] {
  const isMatch = match(globs, { dot: true });
  return files.filter((file) => isMatch(file));
}
