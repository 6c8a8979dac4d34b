import {
  LAUNCHER_FILE,
  type Change,
  type Finding,
  type InspectionContext,
  type Inspector,
  type Ratchet,
} from "@checkrein/contracts";
import { fields } from "@checkrein/contracts/schema";
import { isArmed } from "../core/arming.js";
import { baselineFile, firstVersion, formatBaseline } from "../core/files.js";
import { deletedFile } from "../core/loosened.js";
import { inventoryOf } from "../inventory.js";
import { languageOf } from "../languages/index.js";
import { joinKey } from "../match.js";
import { weakenedSettings } from "../settings/index.js";
import { isTestData, type Sources } from "../sources.js";
import { newMarkers } from "./markers.js";
import { newMarks } from "./marks.js";
import { removedTests } from "./removed.js";
import { replacedUnits } from "./replaced.js";
import { aboutFile } from "./report.js";
import { specialCases } from "./special-cases.js";
import { surveyTests } from "./survey.js";
import { unlinkedModules } from "./unlinked.js";
import { weakenedTests } from "./weakened.js";

const stored = baselineFile("tests", () => fields({ version: firstVersion() }));

/**
 * Finds tests that a change removed, turned off or weakened, and code that games them. It compares with the base, and
 * needs no baseline. Recording one makes new lint disables, coverage ignores and retries red.
 *
 * `wiringFiles` has globs for the scripts that `checkrein init` writes for hosts, which turn lint off for themselves.
 */
export function createTestsRatchet({ wiringFiles = [] }: { wiringFiles?: readonly string[] } = {}): Inspector &
  Ratchet {
  const ownFiles = [LAUNCHER_FILE, ...wiringFiles];
  return {
    name: "tests",
    summary: "tests removed, skipped or weakened",
    files: [stored.path],
    async inspect(change, context) {
      const isDisarmed = change.files.some(({ path, kind }) => path === stored.path && kind === "deleted");
      return [
        ...(await weakenings(change, context, ownFiles)),
        ...(isDisarmed ? [deletedFile(testsRatchet, stored.path)] : []),
      ];
    },
    scan: surveyTests,
    async check(context) {
      stored.read(context);
      const { change } = context;
      const applies = change.files.length > 0 || (await context.list()).some((path) => change.roleOf(path) === "test");
      return { standing: applies ? "armed" : "dormant", findings: await weakenings(change, context, ownFiles) };
    },
    record(_context, { isNamed }) {
      const remarks = ["New lint disables, coverage ignores and retries are red from now on."];
      return Promise.resolve(isNamed ? { files: { [stored.path]: formatBaseline({}) }, remarks } : undefined);
    },
  };
}

export const testsRatchet: Inspector & Ratchet = createTestsRatchet();

async function weakenings(
  change: Change,
  { config }: InspectionContext,
  ownFiles: readonly string[],
): Promise<Finding[]> {
  const inventory = await inventoryOf(change);
  const { styleRules } = config.ratchets;
  const markers = (isStrict: boolean): Finding[] => newMarkers(inventory.sources, { isStrict, styleRules }, ownFiles);
  const settings = (isStrict: boolean): Promise<Finding[]> =>
    weakenedSettings(change, inventory, { isStrict, styleRules });
  let [marked, set] = [markers(config.strict), await settings(config.strict)];
  // Asking starts a git process, so only a change with something mild in it does.
  if ([...marked, ...set].some(({ status }) => status === "note") && (await isArmed(testsRatchet, change.current)))
    [marked, set] = [markers(true), await settings(true)];
  const findings = [
    ...(await removedTests(inventory, change)),
    ...(await unlinkedModules(inventory.sources, change)),
    ...newMarks(inventory),
    ...(await weakenedTests(inventory, change)),
    ...replacedUnits(inventory),
    ...marked,
    ...(await specialCases(inventory.sources, change)),
    ...set,
    ...changedSnapshots(change),
    ...unchecked(change, inventory.sources),
  ];
  return [...new Map(findings.map((each) => [joinKey(each.id, each.category, each.message), each])).values()];
}

function changedSnapshots({ files }: Change): Finding[] {
  const message = "This snapshot changed, so its tests expect something else now.";
  return files
    .filter(({ path, kind }) => kind === "modified" && /\.(snap|ambr|golden)$/.test(path))
    .map(({ path }) => aboutFile(path, { category: "test.expected_changed", status: "note", message }));
}

const WHY_UNREAD = {
  binary: "holds binary data",
  large: "is too large",
  generated: "is generated",
  special: "is a link",
};

function unchecked({ files }: Change, { unparsed }: Sources): Finding[] {
  const category = "test.unchecked";
  const unread = files.flatMap(({ path, role, unread: reason }) => {
    if (!reason || role !== "test" || !languageOf(path) || isTestData(path) || path.includes("node_modules/"))
      return [];
    return aboutFile(path, {
      category,
      status: "unchecked",
      message: `This test file ${WHY_UNREAD[reason]}, so it was not checked.`,
    });
  });
  const broken = unparsed.map(({ file, parsedAtBase, parsesNow }) =>
    aboutFile(file.path, {
      category,
      status: parsedAtBase && !isTestData(file.path) ? "red" : "unchecked",
      message: parsedAtBase
        ? "This file no longer parses, so it cannot be checked."
        : `This file ${parsesNow ? "did not parse before" : "does not parse"}, so it was not checked.`,
      fix: "Fix its syntax.",
    }),
  );
  return [...unread, ...broken];
}
