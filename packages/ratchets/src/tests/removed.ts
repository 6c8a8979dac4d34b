// Tests that no longer run because they are gone, or are where no runner looks.
import type { Change, Finding } from "@checkrein/contracts";
import type { Fate, Inventory, Test } from "../inventory.js";
import { Matching, groupBy } from "../match.js";
import { moduleName, type Source, type Sources } from "../sources.js";
import { NOTHING, kid, print, type Node } from "../syntax.js";
import { aboutFile, aboutTest, plural } from "./report.js";

const category = "test.removed";

export function isTurnedOff({ marks }: Test): boolean {
  return marks.some((mark) => mark.category === "test.skipped" && !mark.isOrdinary);
}

/** Whether a test could have failed at all. */
function wasLive(test: Test): boolean {
  return !isTurnedOff(test) && (test.hasUnseenCalls || test.assertions.some(({ fault }) => !fault));
}

export function removedTests({ fates }: Inventory): Finding[] {
  const isGone = ({ heirs }: Fate): boolean => heirs.size === 0;
  return [...groupBy(fates, ({ test }) => test.source)].flatMap(([source, inFile]) => {
    const gone = inFile.filter(isGone).map(({ test }) => test);
    if (gone.length === inFile.length) {
      const tests =
        gone.length === 1
          ? `Its test "${gone[0]?.title ?? ""}" was`
          : `All ${plural(gone.length, "test")} of this file were`;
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

/** Rust's `mod tests;` is all that brings a file of tests into the build. */
export async function unlinkedModules({ before, after }: Sources, change: Change): Promise<Finding[]> {
  const links = (source: Source): { source: Source; node: Node }[] =>
    source.support
      .filter(({ node }) => node.kind === "group" && kid(node, 1) === NOTHING)
      .map(({ node }) => ({ source, node }));
  const { vanished } = new Matching(before.flatMap(links), after.flatMap(links)).by(({ node }) => print(node));
  const findings: Finding[] = [];
  for (const { source, node } of vanished) {
    const folder = source.path.replace(/[^/]*$/, "");
    const files = (await change.current.list()).filter(
      (path) => path.startsWith(folder) && moduleName(path.replace(/\/mod\.rs$/, "")) === node.text,
    );
    const texts = await Promise.all(files.map((path) => change.current.read(path)));
    if (!texts.some((text) => /#\[[\w:]*test\b/.test(text ?? ""))) continue;
    const message = `\`mod ${node.text};\` was removed or put behind a condition, so the tests in that module may not be built.`;
    findings.push(aboutFile(source.path, { category, status: "red", message, fix: "Declare the module as it was." }));
  }
  return findings;
}
