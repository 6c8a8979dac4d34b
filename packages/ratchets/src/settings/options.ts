// Options of test runners, coverage tools and linters that now ask for less.
import path from "node:path";
import { groupBy } from "@checkrein/contracts";
import { quote } from "../syntax.js";
import type { Entry } from "./entries.js";
import { leftOutTests } from "./left-out.js";
import { withoutAddedProjects } from "./projects.js";
import type { Loss, TestFiles, Weakening } from "./weakening.js";

// Each pattern is tried on `<file name>/<key>`.
const TEST_FILTER =
  /\/(testNamePattern|grep|fgrep|grepInvert|default-filter|collection_hook|python_(functions|classes))$|^vite.*\/test\/project$/;
const TEST_SWITCH =
  /(\/(passWithNoTests|dangerouslyIgnoreUnhandledErrors)|^Makefile\/\.IGNORE)=true$|^config\.toml\/target\/.*\/runner=(true|echo)$|^Cargo\.toml\/(package\/autotests|(lib|bin\/.*|test\/.*)\/(test|doctest|harness))=false$/;
const OTHER_EXCLUDE =
  /(coverage|nyc|c8)[^/]*\/(.*\/)?(exclude|omit)$|\/(coveragePathIgnorePatterns|ignorePatterns|ignores|extend-exclude)$|^[jt]sconfig[^/]*\/exclude$|(ruff|mypy|flake8)[^/]*\/exclude$|codecov\.ya?ml\/ignore$/;
const OTHER_INCLUDE = /^[jt]sconfig[^/]*\/include$|\/(coverage\/include|collectCoverageFrom)$/;
const THRESHOLD =
  /\/(coverageThreshold|thresholds)\/(.*\/)?(lines|branches|functions|statements|break)$|(nyc|c8)[^/]*\/(lines|branches|functions|statements)$|\/(fail[_-]under|typeCoverage\/atLeast)$|codecov.*\/target$/;
const RETRY = /^(vite|playwright|\.mocharc|nextest).*\/(retry|retries)$/;
const RULE_OFF =
  /\/rules\/.+=(off|0)$|^Cargo\.toml\/.*lints\/.+=allow$|(ruff|flake8|pylint|golangci).*\/((extend-)?ignore|disable|per-file-ignores\/.*)=/;
const SUPPRESSION_COUNT = /^eslint-suppressions\.json\/.*\/count$/;

export async function weakenedOptions(
  file: string,
  before: Entry[],
  after: Entry[],
  testFiles: TestFiles,
): Promise<Weakening[]> {
  const [old, current] = [groupBy(before, ({ key }) => key), groupBy(after, ({ key }) => key)];
  const selecting = new Set(withoutAddedProjects(before, after));
  const found: Weakening[] = [];
  // One `package.json` may hold the settings of Mocha and of Jest.
  for (const isMocha of [true, false]) {
    const own = (entries: Entry[]): Entry[] => entries.filter(({ key }) => key.startsWith("mocha/") === isMocha);
    found.push(...(await leftOutTests(file, own(before), own(after), testFiles)));
  }
  for (const key of new Set([...old.keys(), ...current.keys()])) {
    const [was, is] = [old.get(key) ?? [], current.get(key) ?? []];
    const option = { place: `${path.posix.basename(file)}/${key}`, name: key.replaceAll("/", "."), was, is };
    const added = is.filter(({ value }) => !was.some((entry) => entry.value === value));
    const dropped = was.filter(({ value }) => !is.some((entry) => entry.value === value));
    if (added.length + dropped.length === 0) continue;
    const narrowings = await filters(
      option,
      added.filter((entry) => selecting.has(entry)),
      testFiles,
    );
    const losses = [...narrowings, ...threshold(option), ...mild(option, added, dropped)];
    found.push(...losses.map((loss) => ({ ...loss, setting: option.name })));
  }
  return found;
}

interface Option {
  place: string;
  name: string;
  was: Entry[];
  is: Entry[];
}

async function filters({ place, name }: Option, added: Entry[], testFiles: TestFiles): Promise<Loss[]> {
  const filter = added.find(({ value }) => TEST_SWITCH.test(`${place}=${value}`) || TEST_FILTER.test(place));
  if (!filter || (await testFiles()).length === 0) return [];
  const message = `\`${name}\` is now ${quote(filter.value)}, so tests can go unrun without a failure.`;
  return [{ category: "scope.narrowed", text: name.replace(/.*\./, ""), message }];
}

function threshold({ place, name, was: [was], is: [is] }: Option): Loss[] {
  if (!THRESHOLD.test(place)) return [];
  const weakening = { category: "coverage.threshold", text: name.replace(/.*\./, "") } as const;
  if (is?.isComputed)
    return [{ ...weakening, isUnchecked: true, message: `\`${name}\` is computed, so it was not compared.` }];
  const isLower = !!was && parseFloat(was.value) > (is ? parseFloat(is.value) : 0);
  return isLower
    ? [
        {
          ...weakening,
          message: `\`${name}\` went from ${was.value} to ${is?.value ?? "nothing"}, so coverage can fall unnoticed.`,
        },
      ]
    : [];
}

function mild({ place, name, was, is }: Option, added: Entry[], dropped: Entry[]): Loss[] {
  const note = (category: Loss["category"], { value }: Entry, effect: string): Loss => ({
    category,
    isMild: true,
    text: value,
    message: `\`${name}\` ${effect} ${quote(value)}.`,
  });
  const hasRisen = ({ value }: Entry): boolean => !(Number(value) <= Number(was[0]?.value ?? 0));
  if (RETRY.test(place))
    return added.filter(hasRisen).map((entry) => note("test.retry", entry, "runs failing tests again, now that it is"));
  if (SUPPRESSION_COUNT.test(place))
    return added.filter(hasRisen).map((entry) => note("lint.disable", entry, "suppresses more reports, now"));
  if (OTHER_EXCLUDE.test(place)) return added.map((entry) => note("scope.narrowed", entry, "now leaves out"));
  if (OTHER_INCLUDE.test(place) && is.length > 0 && added.length === 0)
    return dropped.map((entry) => note("scope.narrowed", entry, "no longer covers"));
  return added
    .filter(({ value }) => RULE_OFF.test(`${place}=${value}`))
    .map((entry) => ({
      ...note("lint.disable", entry, "turns a lint rule off with"),
      place: `${place}/${entry.value}`,
    }));
}
