// The shared checkout, as the tree guard sees it: by content, so that a second edit to a changed file shows too.
import {
  CEX_FILE,
  DECISIONS_FOLDER,
  LESSONS_FILE,
  PROJECT_FOLDER,
  WORK_FILE_NAMES,
  type Environment,
} from "@checkrein/contracts";
import { withSnapshots } from "@checkrein/done-gate";
import type { TreeState } from "@checkrein/graph-compiler/engine";
import { isDraftOf, sha256, type Snapshots } from "@checkrein/workspace";
import { LEDGER_FILE } from "../layout.js";

/** checkrein writes these itself while a campaign runs, or between its launches. */
const BOOKKEEPING = [
  ...WORK_FILE_NAMES,
  LEDGER_FILE,
  LESSONS_FILE,
  CEX_FILE,
  `${DECISIONS_FOLDER}/`,
  `${PROJECT_FOLDER}/filed-lessons.jsonl`,
];
const MARKS = { added: "A", modified: "M", deleted: "D" };

export class Checkout {
  readonly #snapshots: Snapshots;
  readonly #leftOut: readonly string[];
  readonly #proofFiles: readonly string[];

  /** `leftOut` are more paths that do not count. A folder's ends in `/`. */
  constructor(snapshots: Snapshots, leftOut: readonly string[], proofFiles: readonly string[] = []) {
    this.#proofFiles = proofFiles;
    this.#snapshots = snapshots;
    this.#leftOut = [...BOOKKEEPING, ...leftOut];
  }

  async state(): Promise<TreeState> {
    const tree = await this.#snapshots.take();
    const { head } = this.#snapshots;
    const changes = await this.#snapshots.diff(await this.#snapshots.treeOf(head), tree);
    const lines = changes
      .filter(({ path }) => this.#counts(path))
      .map(({ kind, path, after }) => {
        const content = after ? ` #${sha256(after.mode + after.id).slice(0, 12)}` : "";
        return `${MARKS[kind]} ${path.replace(/\s/g, " ")}${content}`;
      });
    return { head: head ?? "none", porcelain: lines.join("\n") };
  }

  /** The same for the same files, committed or not. */
  async digest(): Promise<string> {
    const entries = await this.#snapshots.git(["ls-tree", "-r", "-z", await this.#snapshots.take()]);
    return sha256(
      entries
        .split("\0")
        .filter((entry) => this.isWork(entry.slice(entry.indexOf("\t") + 1)))
        .join("\0"),
    );
  }

  /** A person's proof is not, though no node may change it either. */
  isWork(file: string): boolean {
    return this.#counts(file) && !this.#proofFiles.includes(file);
  }

  #counts(file: string): boolean {
    // A killed writer leaves a draft beside its file, and the next one removes it.
    const isOrDrafts = (name: string): boolean => file === name || isDraftOf(file, name);
    return !this.#leftOut.some((name) => (name.endsWith("/") ? file.startsWith(name) : isOrDrafts(name)));
  }
}

/** For a runtime that cannot look for itself. */
export function readTreeState(
  root: string,
  { leftOut = [], env }: { leftOut?: readonly string[]; env?: Environment } = {},
): Promise<TreeState> {
  return withSnapshots(root, env, (snapshots) => new Checkout(snapshots, leftOut).state());
}
