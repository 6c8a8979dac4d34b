// What an agent is told when its session starts, and again after compaction.
import fs from "node:fs";
import path from "node:path";
import { HARNESS_FILE, count, formatDuration, listSome, stripTerminalCodes, withHarness } from "@checkrein/contracts";
import type { HookContext } from "@checkrein/contracts";
import { findRepository, git } from "@checkrein/workspace";
import { describeOneShot, oneShotSummary } from "../activity/metric.js";
import { readReceipts } from "../activity/receipts.js";
import { isNewer, storedLatestVersion } from "./latest-version.js";

export type BriefingContext = Pick<
  HookContext,
  "root" | "config" | "env" | "now" | "stateHome" | "projectRecords" | "sessionRecords"
>;

export interface BriefingPart {
  name: string;
  /** The file that it quotes, which can be long. Such a part gets the room that the others leave. */
  source?: string;
  /** Whether it comes before the built-in parts. */
  leads?: boolean;
  /** Whether a sub-agent is told it too. */
  isForSubagents?: boolean;
  /** Undefined leaves the part out. */
  collect: (context: BriefingContext, signal: AbortSignal) => string | undefined | Promise<string | undefined>;
}

const LONGEST_SUBJECT = 100;

export function builtInParts(version: string | undefined): BriefingPart[] {
  return [
    { name: "checks", collect: describeChecks },
    { name: "branch", collect: describeBranch },
    { name: "changes", collect: describeChanges },
    { name: "receipts", collect: describeReceipts },
    { name: "metric", collect: ({ projectRecords, now }) => describeOneShot(oneShotSummary(projectRecords, now)) },
    {
      name: "version",
      collect: ({ stateHome }) => version && describeVersion(version, storedLatestVersion(stateHome)),
    },
  ];
}

function describeChecks({ root, config }: BriefingContext): string | undefined {
  const checks = withHarness(config.checks, fs.existsSync(path.join(root, HARNESS_FILE)));
  const commands = checks.filter(({ when }) => when === "stop").map(({ run }) => `\`${run}\``);
  if (commands.length === 0) return undefined;
  return `checkrein decides when work here is done. If you change code, ${listSome(commands)} must pass, with no test weakened.`;
}

async function describeBranch({ root, env }: BriefingContext, signal: AbortSignal): Promise<string | undefined> {
  if (!findRepository(root)) return undefined;
  const [branch, log] = await Promise.all([
    git(["branch", "--show-current"], { cwd: root, env, signal }),
    git(["log", "-3", "--no-show-signature", "--format=%h %s"], { cwd: root, env, signal, okExits: [128] }),
  ]);
  const commits = stripTerminalCodes(log).split("\n").filter(Boolean);
  const heading = `Branch: ${branch.trim() || "none (detached)"}. ${commits.length > 0 ? "Last commits:" : "No commit yet."}`;
  return [heading, ...commits.map((line) => `  ${line.slice(0, LONGEST_SUBJECT)}`)].join("\n");
}

async function describeChanges({ root, env }: BriefingContext, signal: AbortSignal): Promise<string | undefined> {
  if (!findRepository(root)) return undefined;
  const status = await git(["status", "--porcelain", "--untracked-files=all"], { cwd: root, env, signal });
  const [staged, unstaged, untracked] = [/^[^ ?\n]/gm, /^.[^ ?]/gm, /^\?\?/gm].map(
    (kind) => status.match(kind)?.length ?? 0,
  );
  return status ? `Uncommitted files: ${staged} staged, ${unstaged} unstaged, ${untracked} untracked.` : undefined;
}

function describeReceipts({ sessionRecords, now }: BriefingContext): string | undefined {
  const lines = readReceipts(sessionRecords).map(({ kind, status, failed, at }) => {
    const result = {
      pass: "passed",
      fail: failed ? `had ${count(failed, "failure")}` : "failed",
      unknown: "has no known result",
    };
    return `Your last ${kind} run, ${formatDuration(Math.max(1000, now - at))} ago, ${result[status]}.`;
  });
  return lines.join("\n") || undefined;
}

function describeVersion(version: string, latest: string | undefined): string {
  return `checkrein ${version}${latest && isNewer(latest, version) ? `; ${latest} is available` : ""}.`;
}
