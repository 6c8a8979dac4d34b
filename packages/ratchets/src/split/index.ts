import type { TestSplit, TestSplitter } from "@checkrein/contracts";
import { inventoryOf, type Inventory } from "../inventory.js";
import type { Source, SourcePair } from "../sources.js";
import { Additions } from "./additions.js";
import { movedBounds } from "./bounds.js";
import { applyCuts, cutsFor, splice } from "./edit.js";

/** Tells the tests of each changed file from its code, and its newly written tests from the rest. */
export const splitTests: TestSplitter = async (change) => {
  const inventory = await inventoryOf(change);

  const holdsTests = (source?: Source): boolean => !!source && (source.tests.length > 0 || !!source.inline?.length);
  const pairs = inventory.sources.pairs.filter(
    ({ file, before, after }) => file.role !== "test-config" && (holdsTests(before) || holdsTests(after)),
  );
  const additions = new Additions(inventory, pairs);
  return pairs.map((pair) => ({
    path: pair.file.path,
    onlyAddsTests: additions.isAllThatChanged(pair),
    ...textsOf(pair, inventory),
  }));
};

function textsOf({ file, before, after }: SourcePair, inventory: Inventory): Omit<TestSplit, "path" | "onlyAddsTests"> {
  const { fates, fresh } = inventory;
  const bounds = before ? movedBounds(before, inventory) : [];
  // Where an old test vanished, any new one may be its rewrite.
  const hasLoss = fates.some(({ test, successor }) => test.source === before && !successor);
  const written = hasLoss ? [] : [...fresh].filter(({ source }) => source === after);
  const cuts = after ? cutsFor(after, written) : [];
  if (file.role !== "test") {
    return {
      oldTestsOnNewCode: after && splice(after, before, bounds),
      editedTestsOnOldCode: before && splice(before, after, cuts),
    };
  }
  const isWhollyNew = !before && written.length === after?.tests.length;
  return {
    oldTestsOnNewCode: before && applyCuts(before.text, bounds),
    editedTestsOnOldCode: after && !isWhollyNew ? applyCuts(after.text, cuts) : undefined,
  };
}
