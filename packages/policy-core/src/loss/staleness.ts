// Git is asked before the line runs. These tell whether its answer still holds at some step of the line.
import type { Effects } from "../effects/effects.js";
import { startsUnknown } from "../marks.js";
import { isAtOrBelow } from "../paths/names.js";
import { asGit, type GitCommand } from "../programs/git.js";
import { isAmong } from "../words.js";

/** These change no file, or say in the effects which ones they change. */
const ACCOUNTED_FOR =
  "cd pushd popd pwd echo printf true false : test [ set export local declare read unset shift trap exit return eval " +
  "break continue ls cat head tail grep rg wc sort uniq cut tr sed tee diff find date sleep which command dirname " +
  "basename realpath mktemp mkdir rm rmdir cp mv touch";
const READING_VERBS =
  "status diff log show rev-parse rev-list ls-files ls-remote merge-base describe blame grep for-each-ref show-ref";
/** These leave a tree no dirtier than they found it. */
const TIDY_VERBS = `${READING_VERBS} fetch pull push branch tag remote clean commit switch`;
/** These take no commit from a ref, and put no new work on one. */
const REF_KEEPING_VERBS = `${READING_VERBS} checkout switch restore clean add stash push pull fetch merge worktree`;

/** Whether anything before a step may have left uncommitted work in a repository. */
export function mayHaveDirtied({ runs, writes }: Effects, step: number, repository: string): boolean {
  return (
    writes.some(
      ({ path, step: at }) =>
        at <= step && runs[at - 1]?.program !== "git" && (startsUnknown(path) || isAtOrBelow(path, repository)),
    ) ||
    runs.slice(0, step).some((run) => {
      const git = asGit(run);
      return git ? !isTidy(git) : !run.isFollowed && !isAmong(run.program, ACCOUNTED_FOR);
    })
  );
}

/** Whether git has turned stashed or committed work into uncommitted work before a step. */
export function mayHaveUnpacked(effects: Effects, step: number): boolean {
  return gitBefore(effects, step).some(
    ({ verb, operands, has }) =>
      (verb === "stash" && isAmong(operands[0], "pop branch")) ||
      (verb === "reset" && !has("--hard") && operands.some(isPastCommit)),
  );
}

export function mayHaveMovedRefs(effects: Effects, step: number, dependsOnHead: boolean): boolean {
  return gitBefore(effects, step).some(({ verb, has, operands }) => {
    if (dependsOnHead && isAmong(verb, "checkout switch")) return true;
    if (verb === "branch") return has("-m -M --move -r --remotes -d --delete") && !has("-f --force");
    if (verb === "reset") return operands.some(isPastCommit);
    return !isAmong(verb, REF_KEEPING_VERBS) || has("-p --prune");
  });
}

export function mayHaveStashed(effects: Effects, step: number): boolean {
  return gitBefore(effects, step).some(
    ({ verb, operands }) => verb === "stash" && !isAmong(operands[0], "list show apply"),
  );
}

function isTidy({ verb, has, operands, afterDashes }: GitCommand): boolean {
  if (verb === "reset") return has("--hard");
  if (verb === "restore") return !has("-s --source");
  if (verb === "checkout") return operands.length <= 1 || operands.length === afterDashes?.length || has("-b");
  if (verb === "stash") return !isAmong(operands[0], "pop apply branch");
  return isAmong(verb, TIDY_VERBS);
}

function isPastCommit(operand: string): boolean {
  return !isAmong(operand, "HEAD @ .");
}

function gitBefore({ runs }: Effects, step: number): GitCommand[] {
  return runs.slice(0, step).flatMap((run) => asGit(run) ?? []);
}
