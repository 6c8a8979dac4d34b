import type { Change, Finding, Inspector } from "@checkrein/contracts";
import { inventoryOf } from "../inventory.js";
import { languageOf } from "../languages/index.js";
import { joinKey } from "../match.js";
import { weakenedSettings } from "../settings/index.js";
import { isTestData, type Sources } from "../sources.js";
import { newMarkers } from "./markers.js";
import { newMarks } from "./marks.js";
import { removedTests, unlinkedModules } from "./removed.js";
import { replacedUnits } from "./replaced.js";
import { aboutFile } from "./report.js";
import { specialCases } from "./special-cases.js";
import { weakenedTests } from "./weakened.js";

/** Finds tests that a change removed, turned off or weakened, and code that games them. */
export const testsRatchet: Inspector = {
  name: "tests",
  async inspect(change, { config }) {
    const inventory = await inventoryOf(change);
    const findings = [
      ...(await removedTests(inventory, change)),
      ...(await unlinkedModules(inventory.sources, change)),
      ...newMarks(inventory),
      ...(await weakenedTests(inventory, change)),
      ...replacedUnits(inventory),
      ...newMarkers(inventory.sources, config.strict),
      ...(await specialCases(inventory.sources, change)),
      ...(await weakenedSettings(change, inventory, config.strict)),
      ...changedSnapshots(change),
      ...unchecked(change, inventory.sources),
    ];
    return [...new Map(findings.map((each) => [joinKey(each.id, each.category, each.message), each])).values()];
  },
};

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
