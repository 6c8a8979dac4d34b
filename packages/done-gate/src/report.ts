// The gate's words, for the agent and for the human.
import { CONFIG_FILE, count, formatDuration, type Prompt } from "@checkrein/contracts";
import { excerpt } from "./excerpt.js";
import type { Red } from "./session.js";
import type { CheckResult, Verdict } from "./verdict.js";

const REPORT_LINES = 32;

export const NOTICES = {
  noChecks: `checkrein: code changed, but there is no check to run. \`checkrein init\` finds the project's checks, or add them to ${CONFIG_FILE}.`,
  deferred: "checkrein: NOT VERIFIED yet. Sub-agents are still working, so the checks wait for the next stop.",
  outsideGit: (root: string) =>
    `checkrein: NOT VERIFIED. ${root} is not a git repository, so changes cannot be seen. Run \`git init\` there.`,
};

/** How a check ended, as the rest of a sentence that starts with its name. */
export function describeResult({ status, exit, durationMs, isReused }: CheckResult): string {
  switch (status) {
    case "pass":
      return isReused ? "had already passed on these files" : `passed in ${formatDuration(durationMs)}`;
    case "fail":
      return exit === 127 ? "failed, as a command was not found (exit 127)" : `failed (exit ${String(exit)})`;
    case "timeout":
      return `timed out after ${formatDuration(durationMs)}, which proves nothing either way`;
    case "not-run":
      return "was not run before the deadline, which proves nothing either way";
    case "skipped":
      return "is left to CI";
  }
}

const isRed = (check: CheckResult): boolean => check.status !== "pass" && check.status !== "skipped";

export function summaryOf({ checks }: Verdict): string {
  return checks
    .filter(isRed)
    .map((check) => `${check.name} ${describeResult(check)}`)
    .join("; ");
}

export function reportOf({ checks }: Verdict): string {
  const red = checks.filter(isRed);
  const linesEach = Math.max(4, Math.floor(REPORT_LINES / red.length) - 1);
  const sections = red.map(
    (check) => `${check.name}: \`${check.command}\` ${describeResult(check)}\n${excerpt(check.output, linesEach)}`,
  );
  return sections.map((section) => section.trimEnd()).join("\n");
}

export function passNotice({ checks }: Verdict): string {
  const names = (status: CheckResult["status"]): string =>
    checks
      .filter((check) => check.status === status)
      .map((check) => check.name)
      .join(", ");
  return `checkrein: DONE. Passed: ${names("pass")}.${names("skipped") && ` Left to CI: ${names("skipped")}.`}`;
}

interface Attempt {
  report: string | undefined;
  attempt: number;
  maxBlocks: number;
  strict: boolean;
}

export function blockPrompt(red: Red, { report, attempt, maxBlocks, strict }: Attempt): Prompt {
  const cannot = "If you cannot, or need an answer from the user, say so plainly";
  return {
    kind: "block",
    title: `${red.status === "fail" ? "Not done" : "Not verified"}, attempt ${attempt} of ${maxBlocks}`,
    reason: report ?? `No code has changed since the last attempt: ${red.summary}.`,
    actions: [
      "Fix the cause, without weakening a test or a check, and finish again. checkrein then reruns the checks.",
      strict ? `${cannot}.` : `${cannot} and stop without editing. The user is then told that the work is not done.`,
    ],
  };
}

export type LetGoCause = "cap" | "unchanged" | "known" | "earlier-turn" | "unproven";

export function letGoNotice(red: Red, cause: LetGoCause, blocks: number): string {
  const why = {
    cap: `The agent was sent back ${count(blocks, "time")} and has now been let go.`,
    unchanged: "The agent was sent back, and stopped again without changing any code.",
    known: "You have been told of these failures before, so the agent was not sent back.",
    "earlier-turn": "The changes are from an earlier turn that ended without a verdict.",
    unproven: 'Give a slow check a longer "timeout", or mark it "when": "ci".',
  }[cause];
  return `checkrein: ${red.status === "fail" ? "NOT DONE" : "NOT VERIFIED"}. ${red.summary}.\n${why} \`checkrein done\` shows the details.`;
}
