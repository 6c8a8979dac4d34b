// Committing what an agent left behind, and nothing that merely lies about.
import fs from "node:fs";
import path from "node:path";
import { describeError, type Environment } from "@checkrein/contracts";
import type { StandingGate } from "@checkrein/done-gate";
import { evaluate, type Secret } from "@checkrein/policy-core";
import {
  git,
  hasErrorCode,
  statIfPresent,
  type FileChange,
  type Repository,
  type Snapshots,
} from "@checkrein/workspace";

export interface CommitReport {
  files: string[];
  /** Changed files that were not committed, each with the reason. A file is named once in a loop. */
  leftOut: { file: string; why: string }[];
  /** Why git refused. The files are then still in the working tree. */
  problem?: string;
}

interface Setting {
  env: Environment;
  secrets?: readonly Secret[];
}

const LARGEST_NEW_BYTES = 5_000_000;

/** A commit hook or a signing prompt may wait for ever. */
const LONGEST_COMMIT_MS = 600_000;

const OPERATIONS = {
  MERGE_HEAD: "A merge",
  "rebase-merge": "A rebase",
  "rebase-apply": "A rebase",
  CHERRY_PICK_HEAD: "A cherry-pick",
  REVERT_HEAD: "A revert",
};

/** A commit in the middle of one would mark its conflicts as resolved. */
export function unfinishedOperation({ gitDir }: Repository): string | undefined {
  return Object.entries(OPERATIONS).find(([sign]) => fs.existsSync(path.join(gitDir, sign)))?.[1];
}

export class Committer {
  readonly #snapshots: Snapshots;
  readonly #setting: Setting;
  /** What a person had left uncommitted at launch, by the id that each file had. */
  readonly #theirs: ReadonlyMap<string, string | undefined>;
  readonly #named = new Set<string>();

  private constructor(snapshots: Snapshots, setting: Setting, theirs: readonly FileChange[]) {
    this.#snapshots = snapshots;
    this.#setting = setting;
    this.#theirs = new Map(theirs.map(({ path: file, after }) => [file, after?.id]));
  }

  static async open({ snapshots, baseline }: StandingGate, workFile: string, setting: Setting): Promise<Committer> {
    const { tree, changes } = await uncommitted(snapshots);
    // What differs from the baseline is the work of an earlier loop that was cut short.
    const agents = new Set((await snapshots.diff(baseline, tree)).map((change) => change.path));
    const theirs = changes.filter((change) => !agents.has(change.path) && change.path !== workFile);
    return new Committer(snapshots, setting, theirs);
  }

  /** What the person has staged stays staged, and the repository's own commit hooks run. */
  async commit(subject: string, { only, signal }: { only?: string; signal?: AbortSignal }): Promise<CommitReport> {
    const { repository } = this.#snapshots;
    const report: CommitReport = { files: [], leftOut: [] };
    const unfinished = unfinishedOperation(repository);
    if (unfinished) return { ...report, problem: `${unfinished} is under way.` };

    const changes = (await uncommitted(this.#snapshots)).changes.filter(
      (change) => (only ?? change.path) === change.path,
    );
    const added: string[] = [];
    for (const change of changes) {
      const { path: file, after, kind } = change;
      if (this.#theirs.has(file) && this.#theirs.get(file) === after?.id) continue;
      const why = this.#whyNot(change);
      if (!why) report.files.push(file);
      else if (!this.#named.has(file)) report.leftOut.push({ file, why });
      if (why) this.#named.add(file);
      else if (kind === "added") added.push(file);
    }
    if (report.files.length === 0) return report;

    const place = { cwd: repository.root, env: this.#setting.env };
    const index = (...flags: string[]): Promise<string> =>
      git(["update-index", ...flags, "-z", "--stdin"], { ...place, input: added.map((file) => `${file}\0`).join("") });
    const deadline = AbortSignal.timeout(LONGEST_COMMIT_MS);
    try {
      await index("--add", "--replace");
      await git(
        ["commit", "--quiet", "--message", subject, "--only", "--pathspec-from-file=-", "--pathspec-file-nul"],
        {
          ...place,
          input: report.files.map((file) => `:(literal)${file}\0`).join(""),
          signal: AbortSignal.any([deadline, ...(signal ? [signal] : [])]),
        },
      );
      return report;
    } catch (error) {
      if (!hasErrorCode(error, "CHECKREIN_GIT_FAILED")) throw error;
      await index("--force-remove");
      return { ...report, files: [], problem: deadline.aborted ? "git commit ran out of time." : describeError(error) };
    }
  }

  #whyNot({ path: file, kind }: FileChange): string | undefined {
    const { root } = this.#snapshots.repository;
    const stats = statIfPresent(path.join(root, file), fs.lstatSync);
    if (this.#theirs.has(file)) return "it holds your uncommitted changes too";
    if (kind !== "deleted" && stats?.isDirectory()) return "it is a repository of its own";
    if (kind !== "added") return undefined;
    if ((stats?.size ?? 0) > LARGEST_NEW_BYTES) return "it is over 5 MB";
    const { prompt } = evaluate(
      { tool: "Read", filePath: file, cwd: root },
      { projectRoot: root, secrets: this.#setting.secrets },
    );
    return prompt?.ruleId?.startsWith("credentials/") ? "it looks like a credential" : undefined;
  }
}

/** A snapshot leaves out logs, build output and installed packages, even where git does not ignore them. */
async function uncommitted(snapshots: Snapshots): Promise<{ tree: string; changes: FileChange[] }> {
  const tree = await snapshots.take();
  return { tree, changes: await snapshots.diff(await snapshots.treeOf(snapshots.head), tree) };
}
