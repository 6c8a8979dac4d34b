// A lesson that has to be learned twice needs a check, not another note.
import { count, listSome, type Finding, type ProjectContext } from "@checkrein/contracts";
import { RECURRENCE_FILE } from "../layout.js";
import { inert } from "../wording.js";
import type { Recurrence } from "./find.js";
import type { RecurrenceCheck } from "./manifest.js";
import { runCheck, type CheckRun } from "./run.js";
import { scanRecurrences } from "./scan.js";

export interface RecurrenceReport {
  /** `DORMANT` is a project with no lessons and no manifest. */
  result: "GREEN" | "RED" | "DORMANT";
  findings: Finding[];
  /** What each registered command did. */
  checks: (CheckRun & { identity: string; expectExit: number })[];
  remarks: string[];
}

type Context = Pick<ProjectContext, "root" | "env" | "signal" | "onProgress" | "isWaived">;

/** Runs every registered check, also where the store is absent, as in CI. Throws for a malformed manifest. */
export async function checkRecurrences(context: Context): Promise<RecurrenceReport> {
  const { recurrences, checks: registered, lessons, unreadable } = scanRecurrences(context.root);
  const findings = [
    ...(unreadable.length > 0 ? [unreadableStore(unreadable, registered !== undefined)] : []),
    ...recurrences.filter(({ hasCheck }) => !hasCheck).map((recurrence) => unanswered(recurrence, context)),
  ];
  const checks: RecurrenceReport["checks"] = [];
  const runs = new Map<string, CheckRun>();
  for (const check of registered ?? []) {
    const { identity, command, expectExit = 0 } = check;
    if (!runs.has(command)) context.onProgress?.(`recurrence: ${inert(command, 200)}`);
    const run = runs.get(command) ?? (await runCheck(command, context));
    runs.set(command, run);
    checks.push({ identity, expectExit, ...run });
    if (run.exit !== expectExit) findings.push(failed(check, run, context));
  }

  const isDormant = lessons === 0 && !registered && findings.length === 0;
  const passed = checks.filter(({ exit, expectExit }) => exit === expectExit).length;
  return {
    result: findings.some(({ status }) => status === "red") ? "RED" : isDormant ? "DORMANT" : "GREEN",
    findings,
    checks,
    remarks: isDormant
      ? []
      : [`${count(recurrences.length, "recurrence")}; ${passed} of ${count(checks.length, "check")} passed.`],
  };
}

export function findingAbout(identity: string, kind: string): Pick<Finding, "id" | "category" | "file"> {
  return { id: `recurrence:${RECURRENCE_FILE}:${inert(identity)}:${kind}`, category: `recurrence.${kind}`, file: "" };
}

function entryFor(identity: string): string {
  return JSON.stringify({ identity, command: "", why: "" });
}

function unanswered({ identity, runs, claim }: Recurrence, { isWaived }: Context): Finding {
  const about = findingAbout(identity, "unanswered");
  const message = `${inert(identity, 200)} was learned ${runs.length} times (${inert(listSome(runs), 300)}), and no check guards against it.`;
  if (isWaived?.(about.id)) return { ...about, status: "note", message: `${message} It is waived.` };
  return {
    ...about,
    status: "red",
    message,
    detail: `Latest: ${inert(claim, 400)}\n{ "checks": [${entryFor(identity)}] }`,
    fix: `Write a command that fails on this mistake, and fill in that entry in ${RECURRENCE_FILE}.`,
  };
}

function failed(
  { identity, expectExit = 0, why }: RecurrenceCheck,
  { exit, command, tail }: CheckRun,
  { signal }: Context,
): Finding {
  const subject = `${inert(identity, 200)}: \`${inert(command, 200)}\``;
  // Running out of the stop's own time says nothing about the check.
  if (exit === null && signal?.aborted)
    return {
      ...findingAbout(identity, "not_run"),
      status: "unchecked",
      gap: "NOT RUN",
      message: `${subject} did not finish before the stop's deadline.`,
    };
  const detail = [why && `Why it matters: ${inert(why, 400)}`, tail].filter(Boolean).join("\n");
  return {
    ...findingAbout(identity, exit === null ? "not_run" : "failed"),
    status: "red",
    message:
      exit === null
        ? `${subject} could not start, ran out of time or was killed.`
        : `${subject} exited ${exit}, and must exit ${expectExit}.`,
    ...(detail && { detail }),
    fix:
      exit === null
        ? `Mend the command, or its entry in ${RECURRENCE_FILE}.`
        : "The mistake that it guards against may be back. Mend that.",
    isFinal: true,
  };
}

function unreadableStore(lines: readonly string[], hasManifest: boolean): Finding {
  return {
    id: `recurrence:${RECURRENCE_FILE}:store`,
    category: "recurrence.unreadable",
    status: hasManifest ? "red" : "note",
    file: "",
    message: `${count(lines.length, "line")} of the filed lessons cannot be read, and may hide a recurrence.`,
    detail: lines.slice(0, 5).join("\n"),
    fix: "Mend each such line, or delete it.",
    isFinal: true,
  };
}
