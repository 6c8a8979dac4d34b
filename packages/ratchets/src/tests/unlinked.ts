// Files of Rust tests that are no longer built.
import { type Change, type Finding } from "@checkrein/contracts";
import { Matching } from "../match.js";
import { moduleName, type Source, type Sources } from "../sources.js";
import { NOTHING, kid, print, type Node } from "../syntax.js";
import { aboutFile } from "./report.js";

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
    findings.push(
      aboutFile(source.path, {
        category: "test.removed",
        status: "red",
        message,
        fix: "Declare the module as it was.",
      }),
    );
  }
  return findings;
}
