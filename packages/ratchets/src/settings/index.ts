import { posix } from "node:path";
import { HARNESS_FILE, type Change, type Finding } from "@checkrein/contracts";
import type { Inventory, Test } from "../inventory.js";
import { isTestData } from "../sources.js";
import { lineAt, namesOf } from "../syntax.js";
import { aboutFile, aboutSetting } from "../tests/report.js";
import { changedSettings } from "./changed.js";
import { droppedTests, replacementChecks, weakenedCommands } from "./commands.js";
import { weakenedOptions } from "./options.js";
import { FIXES, type Strictness } from "./weakening.js";

const HOLDS_TESTS = /[._](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$|\.rs$/;
/** A config that a runner reads only when told to, or that of a runner whose tests are a suite apart. */
const SECOND_CONFIG = /(^|\/)((vitest|jest)[.-](?!config\.\w+$)[^/]*|playwright[^/]*)$/;

/** Compares the two sides of each changed manifest, runner configuration and CI file. */
export async function weakenedSettings(
  change: Change,
  inventory: Inventory,
  { isStrict, styleRules }: Strictness,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  const files = await changedSettings(change);
  const replacements = files.flatMap(({ was = [], is = [] }) => replacementChecks(was, is));
  for (const { path, was, is, after, isNew } of files) {
    if (after === undefined) continue;
    if (!was || !is) {
      const message = "This file does not parse on one side of the change, so its settings were not compared.";
      findings.push(aboutFile(path, { category: "test.unchecked", status: "unchecked", message }));
      continue;
    }
    const testFiles = (): Promise<string[]> => lastingTests(change, path.replace(/(\.(config|cargo)\/)?[^/]*$/, ""));
    const weakenings = [
      ...(await weakenedCommands(was, is, testFiles)),
      ...(path === HARNESS_FILE ? droppedTests(was, is) : []),
      ...(await weakenedOptions(path, was, is, testFiles)),
    ];
    // A new file can only take something from tests that were already there.
    if (isNew && weakenings.length > 0 && (await testFiles()).length === 0) continue;
    const isExtraRun =
      isNew && SECOND_CONFIG.test(path) && !replacements.some((check) => check.includes(posix.basename(path)));
    for (const { category, setting, message, text, isMild, isUnchecked, place = "" } of weakenings) {
      if (isExtraRun && category === "scope.narrowed") continue;
      if (styleRules.some((rule) => `${place}/`.includes(`/${rule}/`))) continue;
      if (await leavesOutOnlyNewTests(text, change, inventory)) continue;
      const status = isUnchecked ? "unchecked" : isMild && !isStrict ? "note" : "red";
      const at = text ? after.indexOf(text) : -1;
      const line = at < 0 ? undefined : lineAt(after, at);
      findings.push(aboutSetting(path, setting, { category, status, message, fix: FIXES[category] }, line));
    }
  }
  return findings;
}

/** `-m "not slow"` takes nothing away if no old test is marked slow. */
async function leavesOutOnlyNewTests(filter: string, { base }: Change, { tests, fresh }: Inventory): Promise<boolean> {
  const marker = /^-m not (\w+)$/.exec(filter)?.[1];
  if (!marker || (await base.search(`mark.${marker}`)).length > 0) return false;
  const isMarked = ({ settings, source }: Test): boolean =>
    [...settings, ...source.support.map(({ node }) => node)].flatMap(namesOf).includes(marker);
  return tests.every((test) => fresh.has(test) || !isMarked(test));
}

async function lastingTests({ base, files }: Change, folder: string): Promise<string[]> {
  const deleted = new Set(files.filter(({ kind }) => kind === "deleted").map(({ path }) => path));
  return (await base.list())
    .filter((path) => path.startsWith(folder) && HOLDS_TESTS.test(path) && !isTestData(path) && !deleted.has(path))
    .map((path) => path.slice(folder.length));
}
