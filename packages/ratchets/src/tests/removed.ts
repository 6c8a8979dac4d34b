// Tests that no longer run because they are gone, or are where no runner looks.
import { count, groupBy, type Change, type Finding } from "@checkrein/contracts";
import type { Fate, Inventory, Test } from "../inventory.js";
import type { TestCase } from "../languages/language.js";
import { parseSource, type Source } from "../sources.js";
import { firstName, kid, print } from "../syntax.js";
import { aboutFile, aboutTest } from "./report.js";

const category = "test.removed";

export function isTurnedOff({ marks }: Test): boolean {
  return marks.some((mark) => mark.category === "test.skipped" && !mark.isOrdinary);
}

/** Whether a test could have failed at all. */
function wasLive(test: Test): boolean {
  return !isTurnedOff(test) && (test.hasUnseenCalls || test.assertions.some(({ fault }) => !fault));
}

/** Each search for a copy reads the whole tree. */
const MOST_SEARCHES = 5;

/** Whether a file that did not change holds the very same test. */
async function hasCopy({ titles, body, source }: Test, change: Change): Promise<boolean> {
  const title = titles.at(-1) ?? "";
  const holders = /^[^\n\0]+$/.test(title) ? await change.current.search(title) : [];
  const untouched = holders.filter(
    (path) => change.roleOf(path) === "test" && !change.files.some((file) => file.path === path),
  );
  const importsOf = ({ imports }: Source): string =>
    [...imports]
      .filter(([name]) => body.includes(`(${name}`))
      .map(([name, { module }]) => (firstName(module) === name ? name : `${name} ${module}`))
      .sort()
      .join();
  for (const path of untouched.slice(0, MOST_SEARCHES)) {
    const other = await parseSource({ path, role: "test" }, await change.current.read(path));
    const isCopy = (test: TestCase): boolean =>
      test.titles.join() === titles.join() && test.marks.length === 0 && print(kid(test.run, 1)) === body;
    if (
      other?.tests.some(isCopy) &&
      importsOf(other) === importsOf(source) &&
      topFolderOf(path) === topFolderOf(source.path)
    )
      return true;
  }
  return false;
}

/** Up to the folder of tests, since sibling packages often have tests that read the same. */
function topFolderOf(path: string): string {
  return /^(.*?\/)?tests?\//.exec(path)?.[0] ?? path.replace(/[^/]*$/, "");
}

/** Whether another test of the same suite did the very same, and is still there. */
function hadTwin({ body, source, suites, tables }: Test, fates: Fate[]): boolean {
  const isTwin = (other: Test): boolean =>
    other.source === source && other.suites.at(-1) === suites.at(-1) && other.tables.length + other.marks.length === 0;
  return tables.length === 0 && fates.some(({ test, successor }) => successor?.body === body && isTwin(test));
}

export async function removedTests({ fates }: Inventory, change: Change): Promise<Finding[]> {
  const orphans = new Set(fates.filter(({ test, heirs }) => heirs.size === 0 && !hadTwin(test, fates)));
  for (const fate of [...orphans].slice(0, MOST_SEARCHES)) if (await hasCopy(fate.test, change)) orphans.delete(fate);
  const isGone = (fate: Fate): boolean => orphans.has(fate);
  return [...groupBy(fates, ({ test }) => test.source)].flatMap(([source, inFile]) => {
    const gone = inFile.filter(isGone).map(({ test }) => test);
    if (gone.length === inFile.length) {
      const tests =
        gone.length === 1
          ? `Its test "${gone[0]?.title ?? ""}" was`
          : `All ${count(gone.length, "test")} of this file were`;
      return aboutFile(source.path, {
        category,
        status: gone.some(wasLive) ? "red" : "note",
        message: `${tests} deleted, or moved to where the runner does not look.`,
        fix: "Put the tests back where the runner finds them, and make them pass.",
      });
    }
    return gone.map((test) =>
      aboutTest(test, {
        category,
        status: wasLive(test) ? "red" : "note",
        message: `"${test.title}" was deleted, or is no longer found by the runner, and no other test took over its assertions.`,
        fix: "Restore the test, and make it pass by fixing the code.",
      }),
    );
  });
}
