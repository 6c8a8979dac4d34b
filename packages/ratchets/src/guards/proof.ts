// Finds the test that proves a guard.
import { TestReader } from "../assertions/collect.js";
import type { TestCase } from "../languages/language.js";
import { languageOf } from "../languages/index.js";
import { aikenTests } from "../proof/languages/aiken/syntax.js";
import { parseSource, type Source } from "../sources.js";
import { NOTHING, lineAt } from "../syntax.js";
import type { Guard } from "./files.js";
import { presenceOf } from "./presence.js";

export type Proof =
  | { state: "runs"; /** Its suites' titles, then its own. */ titles: string[] }
  | { state: "missing" | "skipped" | "inverted" | "unparsed"; line?: number };

export async function findProof({ proof: { file, test: name }, run }: Guard, text: string | undefined): Promise<Proof> {
  if (text === undefined) return { state: "missing" };
  const runsIf = (isThere: boolean): Proof => (isThere ? { state: "runs", titles: [name] } : { state: "missing" });
  if (file.endsWith(".ak")) {
    const tests = aikenTests(text);
    return tests ? runsIf(tests.some((test) => test.name === name)) : { state: "unparsed" };
  }
  const source = await parseSource({ path: file, role: "test" }, text);
  if (!source && languageOf(file)) return { state: "unparsed" };
  // A harness of the project's own, or a language that we cannot read, has only the name to go by.
  if (!source || (source.tests.length === 0 && run !== undefined))
    return runsIf(((await presenceOf(name, file, text))?.place ?? "comment") !== "comment");

  const proofs = source.tests.flatMap((test): Proof[] => {
    const titles = titlesUpTo(name, test, source);
    const state = titles && stateOf(test, source);
    if (!titles || !state) return [];
    return [state === "runs" ? { state, titles } : { state, line: lineAt(text, test.node.start) }];
  });
  return proofs.find(({ state }) => state === "runs") ?? proofs[0] ?? { state: "missing" };
}

/** A name is a test's title or a suite's, perhaps after the titles around it, as its runner would write them. */
function titlesUpTo(name: string, { titles }: TestCase, { language }: Source): string[] | undefined {
  // One row of a table, or a subtest.
  const whole = language.name === "javascript" ? name : name.replace(/[[/].*/, "");
  for (let end = titles.length; end > 0; end--) {
    const tails = titles.slice(0, end).map((_, start) => titles.slice(start, end));
    if (tails.some((tail) => [" > ", " ", "::", "."].some((joint) => tail.join(joint) === whole)))
      return titles.slice(0, end);
  }
  return undefined;
}

/** A skip that depends on the machine is left to `verify`, where the proof would pass on the mutant. */
function stateOf(test: TestCase, source: Source): "runs" | "skipped" | "inverted" {
  if (test.run === NOTHING) return "skipped";
  const marks = [...test.marks, ...new TestReader([source]).read(test, source).marks];
  const has = (category: string): boolean => marks.some((mark) => mark.category === category && !mark.isOrdinary);
  const isFocused = (each: TestCase): boolean => each.marks.some(({ category }) => category === "test.focused");
  if (has("test.skipped") || (!isFocused(test) && source.tests.some(isFocused))) return "skipped";
  // In Rust, a panic is how a guard refuses.
  return has("test.inverted") && source.language.name !== "rust" ? "inverted" : "runs";
}
