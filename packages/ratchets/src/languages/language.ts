// What the ratchets need to know about a language.
import type { TreeReader } from "@checkrein/contracts";
import type { Node, Syntax } from "../syntax.js";

/** Something that changes whether a test runs, or what its failure means. */
export interface Mark {
  category: "test.skipped" | "test.focused" | "test.inverted";
  node: Node;
  /** It applies only sometimes, or it is a normal way to write a test. A new test may carry it. */
  isOrdinary: boolean;
}

/** Rows of values, each of which is bound to the pattern for one run of a test. */
export interface Table {
  pattern: Node;
  rows: Node;
}

export interface TestCase {
  /** The suites' titles, then its own. */
  titles: string[];
  /** The whole declaration. */
  node: Node;
  /** The test's function. */
  run: Node;
  /** The suites around it, outermost first. */
  suites: Node[];
  /** Its own and its suites'. */
  marks: Mark[];
  tables: Table[];
  /** Everything but titles and the function that says how it runs: modifiers, options, base classes. */
  settings: Node[];
}

export interface Outline {
  tests: TestCase[];
  /** The other statements of the test code: imports, helpers, hooks. */
  support: { node: Node; suites: Node[] }[];
  /** Test code that lives in a source file, with the modules around it. */
  inline?: { node: Node; parents: Node[] }[];
}

export interface Language {
  name: string;
  /** Undefined for text that does not parse. */
  parse(text: string, path: string): Promise<Syntax | undefined>;
  outline(syntax: Syntax, isTestFile: boolean): Outline;
  /** Whether a runner with its usual settings finds the tests of a file. */
  isDiscovered(path: string, text: string, tree: TreeReader): boolean | Promise<boolean>;
  /** Names that the runner acts on as soon as they are declared. */
  hooks?: RegExp;
  /** What can stand where a statement was cut out. */
  emptyStatement: string;
}
