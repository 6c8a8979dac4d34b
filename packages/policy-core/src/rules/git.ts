import type { Run } from "../effects/effects.js";
import { asGit, isDryRun, type GitCommand } from "../programs/git.js";
import { isAmong, lookUp } from "../words.js";
import { lossCheck } from "./loss.js";
import { ANY_MACHINE, firstHarm, type Rule } from "./rule.js";

/** For each verb that a rule covers, whether this use of it does the harm. */
type Uses = Record<string, (git: GitCommand) => boolean>;

const FORCE = "-f --force";
const STASH_FIRST = "Set the changes aside with `git stash push --include-untracked`, which can be undone.";
const PUSH_ELSEWHERE =
  "Push to a new branch with `git push origin HEAD:new-branch`, or add a commit with `git revert HEAD`.";

export const gitRules: Rule[] = [
  {
    id: "git/discard-changes",
    reaches: ANY_MACHINE,
    level: "ask",
    summary:
      "Losing uncommitted changes or unpushed commits to `reset --hard`, `checkout`, `restore` or a forced switch.",
    title: "Discards uncommitted work",
    actions: [STASH_FIRST, "If you meant to move the branch, `git reset --keep commit` keeps the changes."],
    check: lossCheck("discards work that only this checkout has", "changes", "head"),
  },
  {
    id: "git/clean",
    reaches: ANY_MACHINE,
    level: "ask",
    summary: "Deleting untracked files with `git clean`.",
    title: "Deletes untracked files",
    actions: ["List them with `git clean -nd`, then delete by name the ones that should go.", STASH_FIRST],
    check: lossCheck("deletes files of which git has no copy", "untracked"),
  },
  {
    id: "git/drop-stash",
    reaches: ANY_MACHINE,
    level: "ask",
    summary: "Dropping or clearing stashes.",
    title: "Drops stashed work",
    actions: ["See what is there with `git stash list`. A stash that stays does no harm."],
    check: lossCheck("throws away stashed work", "stash"),
  },
  {
    id: "git/delete-branch",
    reaches: ANY_MACHINE,
    level: "ask",
    summary: "Deleting or moving a branch whose commits are neither merged nor pushed.",
    title: "Drops a branch",
    actions: ["Use `git branch -d name`, which refuses if commits would be lost."],
    check: lossCheck("drops commits that no other branch, tag or remote holds", "branch"),
  },
  {
    id: "git/force-push",
    reaches: ANY_MACHINE,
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
    reaches: ANY_MACHINE,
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
    reaches: ANY_MACHINE,
    level: "ask",
    summary: "Rewriting the whole history with `filter-branch`, `filter-repo` or BFG.",
    title: "Rewrites history",
    actions: ["Make the change in a new commit. To stop tracking a file, use `git rm --cached file`."],
    check: ({ runs }) => firstHarm(runs, (run) => rewritesHistory(run) && "rewrites the repository's history"),
  },
  {
    id: "git/expire-history",
    reaches: ANY_MACHINE,
    level: "ask",
    summary: "Expiring the reflog or pruning unreachable commits, which is how lost work is recovered.",
    title: "Removes the way back",
    actions: ["Use plain `git gc`, which keeps recent work recoverable."],
    check: gitCheck("removes the records from which lost commits are recovered", {
      reflog: ({ operands, has }) => isAmong(operands[0], "expire delete drop") && !isDryRun(has),
      prune: ({ has }) => !isDryRun(has),
      gc: ({ values, settings }) =>
        values("--prune").some((age) => !/^never$|week|month|year/.test(age)) ||
        settings.some((setting) => /^gc\.\w{0,12}expire\w{0,12}=(?!never)/i.test(setting)),
    }),
  },
];

function rewritesHistory(run: Run): boolean {
  const { program, args } = run;
  const tool =
    program === "java" && args.some((arg) => /bfg[\w.-]*\.jar$/.test(arg)) ? "bfg" : (asGit(run)?.verb ?? program);
  const isRehearsal = args.some((arg) => isAmong(arg, "--dry-run --analyze --version --help"));
  return isAmong(tool, "filter-branch filter-repo git-filter-repo bfg") && !isRehearsal;
}

function gitCheck(harm: string, uses: Uses): Rule["check"] {
  return ({ runs }) =>
    firstHarm(runs, (run) => {
      const git = asGit(run);
      return git && lookUp(uses, git.verb)?.(git) && harm;
    });
}
