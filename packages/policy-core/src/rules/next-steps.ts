// A refusal must not send the agent into another one.
import type { PolicyOptions } from "../types.js";
import type { Rule } from "./rule.js";

/** An opt-in rule of the workflow pack, under which every change to the repository is the user's to make. */
const ROUTINE_GIT = "workflow/routine-git";
const CHANGES_REPOSITORY = /`git (stash push|reset|push|revert|rm|branch -d)\b/;
const LEAVE_IT =
  "Tell the user what you meant to do, and leave it to them. Here, changes to the repository are theirs to approve.";

/** The rule's own next steps, less those that this project would refuse. */
export function nextSteps({ actions }: Rule, { rules }: PolicyOptions): string[] {
  const level = rules?.[ROUTINE_GIT];
  if (level !== "ask" && level !== "block") return [...actions];
  return [...new Set(actions.map((step) => (CHANGES_REPOSITORY.test(step) ? LEAVE_IT : step)))];
}
