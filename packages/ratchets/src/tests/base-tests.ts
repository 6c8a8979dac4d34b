// The assertions of the baseline's tests, read only as they are needed.
import type { Change } from "@checkrein/contracts";
import { TestReader, type Assertion } from "../assertions/collect.js";
import { languageOf } from "../languages/index.js";
import { parseSource } from "../sources.js";

/** The files that are read to find the test behind one branch. */
const MOST_FILES = 20;

export class BaseTests {
  readonly #change: Change;
  readonly #files = new Map<string, Promise<{ title: string; assertion: Assertion }[]>>();

  constructor(change: Change) {
    this.#change = change;
  }

  async mentioning(literals: string[]): Promise<{ title: string; assertion: Assertion }[]> {
    const pieces = literals.flatMap((text) => text.split(/["'\\\n]/));
    const longest = pieces.reduce((best, piece) => (piece.length > best.length ? piece : best), "");
    const paths = longest ? await this.#change.base.search(longest) : [];
    const candidates = paths.filter(
      (path) => languageOf(path) && (this.#change.roleOf(path) === "test" || path.endsWith(".rs")),
    );
    return (await Promise.all(candidates.slice(0, MOST_FILES).map((path) => this.#assertionsIn(path)))).flat();
  }

  #assertionsIn(path: string): Promise<{ title: string; assertion: Assertion }[]> {
    const assertions = this.#files.get(path) ?? this.#read(path);
    this.#files.set(path, assertions);
    return assertions;
  }

  async #read(path: string): Promise<{ title: string; assertion: Assertion }[]> {
    const source = await parseSource({ path, role: this.#change.roleOf(path) }, await this.#change.base.read(path));
    if (!source) return [];
    const reader = new TestReader([source]);
    return source.tests.flatMap((test) =>
      reader.read(test, source).assertions.map((assertion) => ({ title: test.titles.join(" > "), assertion })),
    );
  }
}
