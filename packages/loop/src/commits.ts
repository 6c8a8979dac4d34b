// Committing what an agent left behind, and nothing that merely lies about.
import fs from "node:fs";
import path from "node:path";
import { describeError, type Environment } from "@checkrein/contracts";
import type { StandingGate } from "@checkrein/done-gate";
import { evaluate } from "@checkrein/policy-core";
import { git, hasErrorCode, statIfPresent, type FileChange, type Snapshots } from "@checkrein/workspace";

export interface CommitReport {
  files: string[];
  /** Changed files that were not committed, each with the reason. A file is named once in a loop. */
  leftOut: { file: string; why: string }[];
  /** Why git refused. The files are then still in the working tree. */
  problem?: string;
}

const LARGEST_NEW_BYTES = 5_000_000;

export class Committer {
  readonly #snapshots: Snapshots;
  readonly #env: Environment;
  /** What a person had left uncommitted at launch, by the id that each file had. */
  readonly #theirs: ReadonlyMap<string, string | undefined>;
  readonly #named = new Set<string>();

  private constructor(snapshots: Snapshots, env: Environment, theirs: readonly FileChange[]) {
    this.#snapshots = snapshots;
    this.#env = env;
    this.#theirs = new Map(theirs.map(({ path: file, after }) => [file, after?.id]));
  }

  static async open({ snapshots, baseline }: StandingGate, workFile: string, env: Environment): Promise<Committer> {
    const { tree, changes } = await uncommitted(snapshots);
    // What differs from the baseline is the work of an earlier loop that was cut short.
    const agents = new Set((await snapshots.diff(baseline, tree)).map((change) => change.path));
    const theirs = changes.filter((change) => !agents.has(change.path) && change.path !== workFile);
    return new Committer(snapshots, env, theirs);
  }

  /** What the person has staged stays staged, and the repository's own commit hooks run. */
  async commit(subject: string, signal: AbortSignal | undefined): Promise<CommitReport> {
    const report: CommitReport = { files: [], leftOut: [] };
    for (const change of (await uncommitted(this.#snapshots)).changes) {
      const { path: file, after } = change;
      if (this.#theirs.has(file) && this.#theirs.get(file) === after?.id) continue;
      const why = this.#whyNot(change);
      if (!why) report.files.push(file);
      else if (!this.#named.has(file)) report.leftOut.push({ file, why });
      if (why) this.#named.add(file);
    }
    if (report.files.length === 0) return report;

    const options = {
      cwd: this.#snapshots.repository.root,
      env: this.#env,
      signal,
      input: `${report.files.join("\0")}\0`,
    };
    const only = ["--only", "--pathspec-from-file=-", "--pathspec-file-nul"];
    try {
      await git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], options);
      const literal = report.files.map((file) => `:(literal)${file}\0`).join("");
      await git(["commit", "--quiet", "--message", subject, ...only], { ...options, input: literal });
      return report;
    } catch (error) {
      if (!hasErrorCode(error, "CHECKREIN_GIT_FAILED")) throw error;
      return { ...report, files: [], problem: describeError(error) };
    }
  }

  #whyNot({ path: file, kind }: FileChange): string | undefined {
    const { root } = this.#snapshots.repository;
    const stats = statIfPresent(path.join(root, file), fs.lstatSync);
    if (this.#theirs.has(file)) return "it holds your uncommitted changes too";
    if (kind !== "deleted" && stats?.isDirectory()) return "it is a repository of its own";
    if (kind !== "added") return undefined;
    if ((stats?.size ?? 0) > LARGEST_NEW_BYTES) return "it is over 5 MB";
    const { prompt } = evaluate({ tool: "Read", filePath: file, cwd: root });
    return prompt?.ruleId?.startsWith("credentials/") ? "it looks like a credential" : undefined;
  }
}

/** A snapshot leaves out logs, build output and installed packages, even where git does not ignore them. */
async function uncommitted(snapshots: Snapshots): Promise<{ tree: string; changes: FileChange[] }> {
  const tree = await snapshots.take();
  return { tree, changes: await snapshots.diff(await snapshots.treeOf(snapshots.head), tree) };
}
