// Proves that a test cannot run any of the code that changed. When in doubt, it can.
import type { Change, TreeReader } from "@checkrein/contracts";
import { languageOf } from "../languages/index.js";
import { isOwnImport, parseSource, type Source, type Sources } from "../sources.js";
import { namesOf, type Node } from "../syntax.js";
import { filesLoadedBy } from "./imports.js";

/** A test that loads more than this is likely to load the change too, and is not worth the time. */
const MOST_FILES = 40;
/** These act on code that never imports them. */
const BUILD_SETTINGS = /(\.config|rc)\.\w+$|(^|\/)setup\.py$/;

export class Reach {
  readonly #change: Change;
  readonly #tree: TreeReader;
  /** A changed manifest, data file or build setting can affect any test. */
  readonly #isTraceable: boolean;
  readonly #verdicts = new Map<Source, Promise<boolean>>();

  constructor(change: Change, { pairs }: Sources, side: "base" | "current") {
    this.#change = change;
    this.#tree = change[side];
    const parsed = new Set(pairs.map(({ file }) => file));
    this.#isTraceable = change.files.every(
      (file) => file.role === "prose" || (parsed.has(file) && !BUILD_SETTINGS.test(file.path)),
    );
  }

  /** Whether nothing that changed, besides the test file itself, can have a say in this value of it. */
  async missesChange(test: Source, value: Node): Promise<boolean> {
    // A value that owes nothing to an import came by a global or a fixture, which we cannot follow.
    const isImported = namesOf(value).some((name) => isOwnImport(test, name));
    if (!this.#isTraceable || !test.isTestCode || !isImported) return false;
    const verdict = this.#verdicts.get(test) ?? this.#loadsNoChange(test);
    this.#verdicts.set(test, verdict);
    return verdict;
  }

  async #loadsNoChange(test: Source): Promise<boolean> {
    const paths = await this.#tree.list();
    const files = new Set(paths);
    const changed = new Set(this.#change.files.map(({ path }) => path));
    const setup = paths.filter(
      (path) => languageOf(path) === test.language && this.#change.roleOf(path) === "test-config",
    );
    const loaded = new Set([test.path, ...setup]);
    // A Set's iterator also visits what is added on the way.
    for (const path of loaded) {
      if (loaded.size > MOST_FILES || (path !== test.path && changed.has(path))) return false;
      const source = path === test.path ? test : await parseSource({ path, role: "code" }, await this.#tree.read(path));
      const next = source && filesLoadedBy(source, files);
      if (!next) return false;
      for (const file of next) loaded.add(file);
    }
    return true;
  }
}
