import type { Effects } from "../effects/effects.js";
import { isPattern } from "../marks.js";
import { join } from "../paths/names.js";
import { asGit, type GitCommand } from "../programs/git.js";
import { isAmong, lookUp } from "../words.js";
import { firstHarm, type Facts, type Finding, type Rule } from "./rule.js";

/** For each verb that a rule covers, whether this use of it does the harm. */
type Uses = Record<string, (git: GitCommand, facts: Facts) => boolean>;

const FORCE = "-f --force";
const STASH_FIRST = "Set the changes aside with `git stash push --include-untracked`, which can be undone.";
const PUSH_ELSEWHERE =
  "Push to a new branch with `git push origin HEAD:new-branch`, or add a commit with `git revert HEAD`.";

export const gitRules: Rule[] = [
  {
    id: "git/discard-changes",
    level: "ask",
    summary: "Discarding uncommitted changes: `reset --hard`, `checkout` or `restore` of paths, a forced switch.",
    title: "Discards uncommitted work",
    actions: [STASH_FIRST, "To move the branch and keep the changes, use `git reset --keep HEAD~1`."],
    check: gitCheck("discards uncommitted changes, and git cannot bring them back", {
      reset: ({ has }) => has("--hard --merge"),
      restore: ({ has }) => has("-W --worktree") || !has("-S --staged"),
      checkout: (git, facts) => git.has(`${FORCE} -p --patch --pathspec-from-file`) || checksOutPaths(git, facts),
      switch: ({ has }) => has(`${FORCE} --discard-changes`),
      rm: ({ has }) => has(FORCE) && !isDryRun(has) && !has("--cached"),
      "checkout-index": ({ has }) => has(FORCE) && !has("--prefix"),
      "read-tree": ({ has }) => has("-u") && has("--reset") && !isDryRun(has),
      worktree: ({ operands, has }) => operands[0] === "remove" && has(FORCE),
      submodule: ({ operands, has }) => isAmong(operands[0], "deinit update") && has(FORCE),
    }),
  },
  {
    id: "git/clean",
    level: "ask",
    summary: "Deleting untracked files with `git clean`.",
    title: "Deletes untracked files",
    actions: ["List them with `git clean -nd`, then delete by name the ones that should go.", STASH_FIRST],
    // `clean.requireForce` can be off, so a missing `-f` proves nothing.
    check: gitCheck("deletes untracked files, of which git has no copy", { clean: ({ has }) => !isDryRun(has) }),
  },
  {
    id: "git/drop-stash",
    level: "ask",
    summary: "Dropping or clearing stashes.",
    title: "Drops stashed work",
    actions: ["See what is there with `git stash list`. A stash that stays does no harm."],
    check: gitCheck("throws away stashed work", { stash: ({ operands }) => isAmong(operands[0], "drop clear") }),
  },
  {
    id: "git/delete-branch",
    level: "ask",
    summary: "Deleting or moving a branch by force, or deleting a ref.",
    title: "Drops a branch",
    actions: ["Use `git branch -d name`, which refuses if commits would be lost."],
    check: gitCheck("drops a branch even if nothing else holds its commits", {
      branch: ({ has }) => has(`-D ${FORCE}`),
      "update-ref": ({ has }) => has("-d --stdin"),
    }),
  },
  {
    id: "git/force-push",
    level: "ask",
    summary: "A push that is forced, mirrors, or deletes from the remote.",
    title: "Rewrites the remote",
    actions: [PUSH_ELSEWHERE],
    check: gitCheck("overwrites or deletes commits on the remote, where others may rely on them", {
      push: ({ has, operands }) =>
        !isDryRun(has) && (has(`${FORCE} -d --delete --mirror --prune`) || operands.some((ref) => /^[+:]./.test(ref))),
    }),
  },
  {
    id: "git/force-with-lease",
    level: "ask",
    summary: "A push with `--force-with-lease`, which overwrites only commits that were already fetched.",
    title: "Rewrites the remote",
    actions: [PUSH_ELSEWHERE],
    check: gitCheck("replaces commits on the remote, where others may rely on them", {
      // A plain `--force` reads as an abbreviation of this option, and has its own rule.
      push: ({ has }) => has("--force-with-lease") && !isDryRun(has) && !has("--force"),
    }),
  },
  {
    id: "git/rewrite-history",
    level: "ask",
    summary: "Rewriting the whole history with `filter-branch` or `filter-repo`.",
    title: "Rewrites history",
    actions: ["Make the change in a new commit. To stop tracking a file, use `git rm --cached file`."],
    check: gitCheck("rewrites the repository's history", {
      "filter-branch": () => true,
      "filter-repo": ({ has }) => !has("--dry-run --analyze --version"),
    }),
  },
  {
    id: "git/expire-history",
    level: "ask",
    summary: "Expiring the reflog or pruning unreachable commits, which is how lost work is recovered.",
    title: "Removes the way back",
    actions: ["Use plain `git gc`, which keeps recent work recoverable."],
    check: gitCheck("removes the records from which lost commits are recovered", {
      reflog: ({ operands, has }) => isAmong(operands[0], "expire delete drop") && !isDryRun(has),
      prune: ({ has }) => !isDryRun(has),
      gc: ({ values, settings }) =>
        values("--prune").some((age) => age !== "never") ||
        settings.some((setting) => /^gc\.\w{0,12}expire\w{0,12}=(?!never)/i.test(setting)),
    }),
  },
];

function gitCheck(harm: string, uses: Uses): (effects: Effects, facts: Facts) => Finding | undefined {
  return ({ runs }, facts) =>
    firstHarm(runs, (run) => {
      const git = asGit(run);
      return git && lookUp(uses, git.verb)?.(git, facts) && harm;
    });
}

function isDryRun(has: GitCommand["has"]): boolean {
  return has("-n --dry-run") && !has("--no-dry-run");
}

/** Without `--`, a lone operand is a path only if it looks like one or such a file exists. */
function checksOutPaths({ operands, afterDashes, has, cwd }: GitCommand, { places: { disk } }: Facts): boolean {
  if (afterDashes) return afterDashes.length > 0;
  if (has("-b -B --orphan --detach -t --track")) return false;
  const [name, another] = operands;
  if (name === undefined) return false;
  if (another !== undefined || has("--ours --theirs") || isPattern(name) || /^[./:]|[*]|\/$/.test(name)) return true;
  return disk.exists(disk.resolve(join(cwd, name), false));
}
