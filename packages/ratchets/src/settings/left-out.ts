// Tests that a runner's settings selected, and no longer do.
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "@checkrein/contracts";
import { languageOf } from "../languages/index.js";
import { javascript } from "../languages/javascript/index.js";
import { python } from "../languages/python/index.js";
import { textOf, type Entry } from "./entries.js";
import { isInProject } from "./projects.js";
import { roleOf, selectionsOf, type Scope, type Selection } from "./selection.js";
import { leavingOut, type TestFiles, type Weakening } from "./weakening.js";

const PROJECTS = "projects";
/** The other options that name test files are those of JavaScript's runners. */
const PYTEST_PATHS = /(^|\/)(norecursedirs|collect_ignore|testpaths|python_files)$/;

/** The settings are compared as a whole, since one of them often takes over what another gave up. */
export async function leftOutTests(
  file: string,
  before: Entry[],
  after: Entry[],
  testFiles: TestFiles,
): Promise<Weakening[]> {
  const { base: name, dir: folder } = path.posix.parse(file);
  const selects = (entry: Entry): boolean => isInProject(entry) || roleOf(name, entry) !== undefined;
  const [was, is] = [before.filter(selects), after.filter(selects)];
  const changed = [...new Set([...is, ...was].map(settingOf))].filter(
    (setting) => textOf(entriesOf(setting, was)) !== textOf(entriesOf(setting, is)),
  );
  const [firstChanged] = changed;
  if (firstChanged === undefined) return [];

  const language = [...was, ...is].some(({ key }) => PYTEST_PATHS.test(key)) ? python : javascript;
  const files = (await testFiles()).filter((test) => languageOf(test) === language);
  const scope = { name, folder, files, match: (await import("picomatch")).default };
  const leftOut = lostBetween(was, is, scope);
  if (leftOut.size === 0) return [];

  const lostAlone = changed.map((setting) => {
    const others = was.filter((entry) => settingOf(entry) !== setting);
    return { setting, lost: lostBetween(was, [...others, ...entriesOf(setting, is)], scope) };
  });
  const blamed = groupBy([...leftOut], (test) => lostAlone.find(({ lost }) => lost.has(test))?.setting ?? firstChanged);
  // A first list may have lain in another file.
  const mayHaveMoved =
    !was.some(isInProject) && !entriesOf(PROJECTS, is).some((entry) => roleOf(name, entry) === "include");
  return [...blamed].flatMap(([setting, lost]) =>
    leavingOut(`\`${setting}\``, setting.replace(/.*\./, ""), lost).map((loss) => ({
      ...loss,
      setting,
      isMild: setting === PROJECTS && mayHaveMoved,
    })),
  );
}

function lostBetween(before: Entry[], after: Entry[], scope: Scope): Set<string> {
  const [old, current] = [selectionsOf(before, scope), selectionsOf(after, scope)];
  const isSame = (settings: string): boolean => {
    const [was, is] = [old, current].map((side) => side.get(settings));
    return !!was && isDeepStrictEqual(was, is);
  };
  // What is new may have taken another's place. What is unchanged vouches only for the tests that it names.
  const covers = (settings: string, { tests, atMost, isHidden }: Selection): string[] =>
    !isSame(settings) ? atMost : isHidden ? [] : tests;
  const kept = new Set([...current].flatMap(([settings, selection]) => covers(settings, selection)));
  // A computed root or `include` that is still there selects what it did, whatever that is.
  const isComparable = before
    .filter((entry) => entry.isComputed && ["root", "include"].includes(roleOf(scope.name, entry) ?? ""))
    .every(({ value }) => after.some((entry) => entry.value === value));
  const atStake = new Set(
    [...old].flatMap(([settings, { tests, atMost }]) => (isSame(settings) ? [] : isComparable ? atMost : tests)),
  );
  return new Set(scope.files.filter((file) => atStake.has(file) && !kept.has(file)).sort());
}

function settingOf(entry: Entry): string {
  return isInProject(entry) ? PROJECTS : entry.key.replaceAll("/", ".");
}

function entriesOf(setting: string, entries: Entry[]): Entry[] {
  return entries.filter((entry) => settingOf(entry) === setting);
}
