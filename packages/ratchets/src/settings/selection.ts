// Which test files a runner's settings select, as far as their text shows.
import path from "node:path";
import type picomatch from "picomatch";
import { groupBy } from "@checkrein/contracts";
import { RUNNER_PROJECTS, type Entry } from "./entries.js";
import { isInProject, pathOf, projectsIn, type Project } from "./projects.js";

// Each pattern is tried on `<file name>/<key>`, where a project's keys are written as at the top.
const ROLES = {
  root: /^vite[^/]*\/(root|test\/(root|dir))$|jest[^/]*\/rootDir$|\/testDir$/,
  include: /^vite[^/]*\/test\/include$|\/(testMatch|testRegex|testpaths|python_files)$|mocha[^/]*\/spec$/,
  exclude:
    /^vite[^/]*\/test\/exclude$|\/(testPathIgnorePatterns|modulePathIgnorePatterns|testIgnore|norecursedirs|collect_ignore)$|mocha[^/]*\/(ignore|exclude)$/,
};
const PROJECT_PREFIX = /^(test\/)?(projects|workspace)\/|(?<=^jest\/)projects\//;
const CONFIG_EXTENSION = /\.(?:[cm]?[jt]s|json|\{[^/]*\}|\*)$/;
const NEGATION = /^!(?!\()/;
const ANY_FOLDER = "**";

/** What one project selects, or a runner that has none. */
export interface Selection {
  tests: string[];
  /** More than `tests`, if a root or an `include` is computed. */
  atMost: string[];
  /** Its choice is made out of sight, so `tests` are all that it might choose from. */
  isHidden: boolean;
}

/** One settings file, and the tests beside and below it. */
export interface Scope {
  name: string;
  folder: string;
  files: string[];
  match: typeof picomatch;
}

export function roleOf(name: string, { key }: Entry): string | undefined {
  const place = `${name}/${key.replace(PROJECT_PREFIX, "")}`;
  return Object.entries(ROLES).find(([, pattern]) => pattern.test(place))?.[0];
}

/** By the settings of each project. */
export function selectionsOf(entries: Entry[], scope: Scope): Map<string, Selection> {
  const shared = entries.filter((entry) => !isInProject(entry));
  const projects = projectsIn(entries);
  if (projects.size === 0) return new Map([["", inline([], shared, scope)]]);
  const negations = [...projects.values()].flatMap((one) => pathOf(one) ?? []).filter((named) => NEGATION.test(named));
  return new Map(
    [...projects].map(([settings, project]) => {
      const named = pathOf(project);
      return [settings, named === undefined ? inline(project, shared, scope) : atPath(named, negations, scope)];
    }),
  );
}

function atPath(named: string, negations: string[], scope: Scope): Selection {
  const { tests: all, config } = locate(named, scope);
  // Negating one config file leaves the folder's others.
  const negated = negations
    .map((negation) => locate(negation, scope))
    .filter((cut) => !cut.config || (config !== undefined && scope.match.isMatch(config, cut.config)));
  const dropped = new Set(NEGATION.test(named) ? all : negated.flatMap((cut) => cut.tests));
  const tests = all.filter((file) => !dropped.has(file));
  return { tests, atMost: tests, isHidden: config !== undefined && config === below(".", named) };
}

/** A project is named by its folder, or by a config file in that. A folder such as `next.js` is known by its tests. */
function locate(glob: string, scope: Scope): { tests: string[]; config?: string } {
  const named = below(".", glob);
  const tests = testsIn(named, scope);
  if (tests.length > 0 || !CONFIG_EXTENSION.test(named)) return { tests };
  const { dir, base } = path.posix.parse(named);
  return { tests: testsIn(dir || ".", scope), config: base };
}

function inline(project: Project, shared: Entry[], scope: Scope): Selection {
  const own = project.map((entry) => ({ ...entry, key: entry.key.replace(PROJECT_PREFIX, "") }));
  const extending = own.find(({ key }) => key === "extends")?.value;
  const inherited = extending === "false" ? [] : shared;
  // Vitest merges the two lists of a project that extends its config.
  const addsUp = (entry: Entry): boolean =>
    roleOf(scope.name, entry) === "exclude" || (roleOf(scope.name, entry) === "include" && extending === "true");
  const overridden = new Set(own.filter((entry) => !addsUp(entry)).map(({ key }) => key));
  const settings = [...inherited.filter(({ key }) => !overridden.has(key)), ...own];
  const having = (role: keyof typeof ROLES): Entry[] => settings.filter((entry) => roleOf(scope.name, entry) === role);

  const [roots, includes] = [having("root"), having("include")];
  const root = rootOf(roots, inherited);
  const isExcluded = matcherFor(having("exclude"), root, scope);
  const candidates = testsIn(root, scope).filter((file) => !isExcluded(file));
  // A runner that is started from the repository's root reads its patterns from there.
  const included = (files: string[], option: Entry[]): string[] => {
    const matches = matcherFor(option, root, scope);
    return files.filter((file) => matches(file) || matches(path.posix.join(scope.folder, file)));
  };
  // A test must pass each option, as with pytest's `testpaths` and `python_files`.
  const passing = (options: Entry[][]): string[] => options.reduce(included, candidates);
  const options = [...groupBy(includes, ({ key }) => key).values()];
  return {
    tests: roots.some(({ isComputed }) => isComputed) ? [] : passing(options),
    atMost: passing(options.filter((option) => !option.some(({ isComputed }) => isComputed))),
    isHidden: includes.length === 0 && own.some(({ key, isComputed }) => isComputed && RUNNER_PROJECTS.test(key)),
  };
}

function rootOf(roots: Entry[], inherited: Entry[]): string {
  // Vite's own root is often that of an app, whose tests have a config of their own.
  const isUnknown = (entry: Entry): boolean =>
    !!entry.isComputed || /^(\.\.\/?)+$/.test(entry.value) || (entry.key === "root" && inherited.includes(entry));
  return roots.some(isUnknown) ? ANY_FOLDER : roots.map(({ value }) => value).reduce(below, ".");
}

function matcherFor(entries: Entry[], root: string, { name, match }: Scope): (file: string) => boolean {
  const isVitest = name.startsWith("vite");
  const patterns = entries
    .flatMap(({ value, isComputed }) => (isComputed ? [] : isVitest ? value : value.split(/\s+/)))
    .filter(Boolean);
  const matchersOf = (isNegation: boolean): ((file: string) => boolean)[] =>
    patterns
      .filter((pattern) => NEGATION.test(pattern) === isNegation)
      .map((pattern) =>
        isVitest
          ? match([below(root, pattern), below(below(root, pattern), "**")], { dot: true })
          : anywhere(pattern.replace(NEGATION, ""), match),
      );
  const [wanted, unwanted] = [matchersOf(false), matchersOf(true)];
  return (file) => wanted.some((matches) => matches(file)) && !unwanted.some((matches) => matches(file));
}

/** Other runners take globs, folders or regular expressions, so a pattern is tried as each. */
function anywhere(pattern: string, match: typeof picomatch): (file: string) => boolean {
  const folder = pattern.replace(/^(<rootDir>\/|\.\/|\/)|\/$/g, "") || ".";
  const isGlobMatch = match([folder, `**/${folder}`, `**/${folder}/**`], { dot: true });
  const expression = /[\\$|]|\.[*+]|^\w+$/.test(pattern) ? toRegExp(folder) : undefined;
  return (file) => folder === "." || isGlobMatch(file) || !!expression?.test(`/${file}`);
}

function toRegExp(pattern: string): RegExp | undefined {
  try {
    return new RegExp(pattern);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function testsIn(folder: string, { files, match }: Scope): string[] {
  const isInside = match(below(folder, "**/*"), { dot: true });
  return files.filter((file) => isInside(file));
}

function below(folder: string, glob: string): string {
  return path.posix.join(folder, glob.replace(NEGATION, "").replace(/^<rootDir>/, ""));
}
