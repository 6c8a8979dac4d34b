import type { Prompt } from "@checkrein/contracts";
import type { Effects, RunEffect } from "@checkrein/policy-core";
import { gitCommandOf, isAmong, type GitCommand } from "@checkrein/policy-core/arguments";
import { settingsOf } from "../settings.js";
import { applyRule, type Objection, type TasteCall } from "./call.js";
import { quoted } from "./line.js";

const RULE = "workflow/routine-git";

export function judgeGit({ action, effects, config }: TasteCall): Prompt[] {
  return effects.runs.flatMap((run) => {
    const git = gitCommandOf(run);
    if (!git || !changesRepository(git)) return [];
    return applyRule(config, RULE, () => objectionTo(run)).flatMap((prompt) => {
      if (prompt.kind !== "ask") return prompt;
      if (settingsOf(config).unattended && isSafe(git)) return [];
      const mayPass = action.neverApproval && (isSafe(git) || isPlainPush(git)) && isUnchained(run, effects);
      return mayPass ? noticeOf(run) : prompt;
    });
  });
}

function objectionTo({ text }: RunEffect): Objection {
  return {
    title: "Changes the repository",
    reason: `${quoted(text)} changes the repository.`,
    actions: [
      "Leave it to the user, and tell them what to run. `git status`, `git diff` and `git log` need no approval.",
    ],
  };
}

function noticeOf({ text }: RunEffect): Prompt {
  const reason = `${quoted(text)} would need approval, and goes ahead because this session cannot ask for one.`;
  return { kind: "inform", title: "Not asked about", reason, userMessage: `checkrein: ${reason}`, ruleId: RULE };
}

function changesRepository({ verb, args, operands, has }: GitCommand): boolean {
  if (isAmong(verb, "add rm mv clean push")) return !has("-n --dry-run");
  if (isAmong(verb, "reset merge restore revert cherry-pick switch")) return true;
  if (verb === "commit") return !has("--dry-run --short --porcelain");
  if (verb === "checkout") return args.length > 0;
  if (verb === "rebase") return !has("--show-current-patch");
  if (verb === "stash") return !isAmong(operands[0], "list show");
  return verb === "branch" && has("-d -D --delete");
}

/** It adds to the local repository, and takes nothing away. */
function isSafe({ verb, has }: GitCommand): boolean {
  if (verb === "commit") return !has("--amend");
  if (verb === "add") return true;
  const makesBranch = verb === "checkout" ? has("-b") : verb === "switch" && has("-c --create");
  return makesBranch && !has("-f --force --discard-changes");
}

function isPlainPush({ verb, operands, has }: GitCommand): boolean {
  const overwrites = has("-f --force --force-with-lease -d --delete --mirror --prune");
  return verb === "push" && !overwrites && !operands.some((ref) => /^[+:]./.test(ref));
}

/** Whatever else runs either wraps it, as `sh -c` does, or supplies an argument, as `$(cat …)` does a message. */
function isUnchained(git: RunEffect, { runs, isComplete }: Effects): boolean {
  const belongs = ({ text, program }: RunEffect): boolean =>
    program !== "git" && (text.includes(git.text) || git.text.includes(`$(${program}`));
  return isComplete && runs.every((run) => run === git || belongs(run));
}
