import type { TestSplit, TestSplitter } from "@checkrein/contracts";
import { inventoryOf, type Inventory } from "../inventory.js";
import type { Source, SourcePair } from "../sources.js";
import { Adaptations } from "./adaptations.js";
import { Additions } from "./additions.js";
import { applyCuts, cutsFor, splice, type Cut } from "./edit.js";

/** Tells the tests of each changed file from its code, and its newly written tests from the rest. */
export const splitTests: TestSplitter = async (change) => {
  const inventory = await inventoryOf(change);

  const holdsTests = (source?: Source): boolean => !!source && (source.tests.length > 0 || !!source.inline?.length);
  const candidates = inventory.sources.pairs.filter(({ file }) => file.role !== "test-config");
  const pairs = candidates.filter(({ before, after }) => holdsTests(before) || holdsTests(after));
  const [additions, adaptations] = [new Additions(inventory, pairs), new Adaptations(inventory)];
  return candidates.flatMap((pair) => {
    const [isSplit, adapted] = [pairs.includes(pair), adaptations.cutsFor(pair)];
    // A helper has nothing to split, unless it was adapted.
    if (!isSplit && adapted.length === 0) return [];
    const onlyAddsTests = isSplit && additions.isAllThatChanged(pair);
    return { path: pair.file.path, onlyAddsTests, ...textsOf(pair, inventory, adapted) };
  });
};

function textsOf(
  { file, before, after }: SourcePair,
  { fates, fresh }: Inventory,
  adapted: Cut[],
): Omit<TestSplit, "path" | "onlyAddsTests"> {
  // Where an old test vanished, any new one may be its rewrite.
  const hasLoss = fates.some(({ test, successor }) => test.source === before && !successor);
  const written = hasLoss ? [] : [...fresh].filter(({ source }) => source === after);
  const cuts = after ? cutsFor(after, written) : [];
  if (file.role !== "test") {
    return {
      oldTestsOnNewCode: after && splice(after, before, adapted),
      editedTestsOnOldCode: before && splice(before, after, cuts),
    };
  }
  const isWhollyNew = !before && written.length === after?.tests.length;
  return {
    oldTestsOnNewCode: before && applyCuts(before.text, adapted),
    editedTestsOnOldCode: after && !isWhollyNew ? applyCuts(after.text, cuts) : undefined,
  };
}
