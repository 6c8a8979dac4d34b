// The gate's words, for the agent and for the human.
import {
  CONFIG_FILE,
  count,
  formatDuration,
  listSome,
  stripTerminalCodes,
  waiverLine,
  type Prompt,
} from "@checkrein/contracts";
import { quoteForShell } from "@checkrein/workspace";
import { excerpt } from "./excerpt.js";
import type { Red } from "./session.js";
import type { CheckResult, JudgedFinding, Verdict } from "./verdict.js";

/** With the title and the next steps, a block stays under 40 lines. */
const REPORT_LINES = 32;
const MOST_REMARKS = 8;

export const NOTICES = {
  onlyBlock:
    "checkrein: NOT DONE. The agent was sent back, which this host allows only once. Run `checkrein done` when it has finished.",
  noChecks: `checkrein: code changed, but there is no check to run. Add "checks" to ${CONFIG_FILE}.`,
  allLeftToCi: "checkrein: NOT VERIFIED. Every check is left to CI.",
  deferred: "checkrein: NOT VERIFIED yet. Sub-agents are still working, so the checks wait for the next stop.",
  baselineLost: "checkrein: git has pruned what this session started from, so the work was compared with HEAD.",
  notWrittenDown: "The agent did not write down what it decided.",
  codeMoved: "Code changed while the checks ran, and they have not seen all of it.",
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

/** On one line: where, and what. */
export function describeFinding({ file, line, message }: JudgedFinding): string {
  const place = file === "" || message.startsWith(file) ? "" : `${file}${line === undefined ? "" : `:${line}`}: `;
  return oneLine(place + message);
}

/** The command that accepts all of a verdict's red findings, if any can be. Many in one file are waived as the file. */
export function waiveCommand({ findings }: Pick<Verdict, "findings">): string | undefined {
  const open = findings.filter(({ status, isFinal }) => status === "red" && !isFinal);
  const reds = open.filter(({ accept }) => accept === undefined);
  const wholeFile = ({ id, file }: JudgedFinding): string => `${id.split(":", 1).join()}:${file}`;
  const ids = reds.map((red) =>
    reds.filter((other) => wholeFile(other) === wholeFile(red)).length > 3 ? wholeFile(red) : red.id,
  );
  const words = [...new Set(ids)].slice(0, 20).map((id) => quoteForShell(id));
  const commands = new Set(open.map(({ accept = `checkrein waive ${words.join(" ")}` }) => accept));
  return [...commands].map((command) => `${command} --reason "<why>"`).join(" && ") || undefined;
}

const oneLine = (text: string): string =>
  stripTerminalCodes(text)
    .replace(/\s*\n\s*/g, " ")
    .slice(0, 400);
const redChecks = ({ checks }: Verdict): CheckResult[] =>
  checks.filter(({ status }) => status !== "pass" && status !== "skipped");
const withStatus = ({ findings }: Verdict, status: JudgedFinding["status"]): JudgedFinding[] =>
  findings.filter((finding) => finding.status === status);

export function summaryOf(verdict: Verdict): string {
  const checks = redChecks(verdict).map((check) => `${check.name} ${describeResult(check)}.`);
  const findings = verdict.findings
    .filter(({ status, gap }) => status === "red" || gap === "NOT RUN")
    .map(describeFinding);
  return [...checks, ...capped(findings, 3)].join("\n") || "An inspection failed.";
}

export function reportOf(verdict: Verdict): string {
  const [checks, reds] = [redChecks(verdict), withStatus(verdict, "red")];
  const findings = findingLines(
    reds.length + checks.length > 0 ? reds : withStatus(verdict, "unchecked"),
    REPORT_LINES / (checks.length > 0 ? 2 : 1),
  );
  const linesEach = Math.floor((REPORT_LINES - findings.length) / checks.length) - 1;
  const sections = checks.flatMap((check) => [
    oneLine(`${check.name}: \`${check.command}\` ${describeResult(check)}`),
    ...(linesEach >= 3 && check.output.trim() ? excerpt(check.output, linesEach).split("\n") : []),
  ]);
  return [...capped(sections, REPORT_LINES - findings.length), ...findings].join("\n");
}

/** The report, and what the gate made of the failure. That is not in `reportOf`, which must be the same for the same failure. */
export function reportForAgent(verdict: Verdict): string {
  const notes = withStatus(verdict, "note").filter(({ isForAgent }) => isForAgent);
  return [reportOf(verdict), ...notes.slice(0, 2).map((note) => `Note: ${describeFinding(note)}`)].join("\n");
}

/** As many whole findings as fit. A fix is given once. */
function findingLines(findings: readonly JudgedFinding[], room: number): string[] {
  const lines: string[] = [];
  for (const [index, finding] of findings.entries()) {
    const isNewFix = finding.fix !== undefined && findings.findIndex(({ fix }) => fix === finding.fix) === index;
    const detail =
      finding.detail
        ?.split("\n")
        .slice(0, room - 4)
        .map((line) => `  | ${stripTerminalCodes(line)}`) ?? [];
    const own = [describeFinding(finding), ...detail, ...(isNewFix ? [`  ${oneLine(finding.fix ?? "")}`] : [])];
    if (lines.length + own.length >= room)
      return [...lines, `${findings.length - index} more. \`checkrein done\` lists them all.`];
    lines.push(...own);
  }
  return lines;
}

function capped(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most - 1), `…and ${lines.length - most + 1} more.`] : lines;
}

/** The files that define green and have changed. */
export function contractFilesIn(verdict: Verdict): string[] {
  return verdict.findings.filter(({ category }) => category === "contract.changed").map(({ file }) => file);
}

export function passNotice({ checks }: Verdict): string {
  const names = (status: CheckResult["status"]): string =>
    checks
      .filter((check) => check.status === status)
      .map((check) => check.name)
      .join(", ");
  return `checkrein: DONE. Passed: ${names("pass")}.${names("skipped") && ` Left to CI: ${names("skipped")}.`}`;
}

/** What the human should know besides the verdict. Waivers and the files that define green are never left out. */
export function remarksOn(verdict: Verdict): string[] {
  const notes = withStatus(verdict, "note");
  const contract = contractFilesIn(verdict);
  const others = [
    ...withStatus(verdict, "unchecked").map((finding) => `Unchecked: ${describeFinding(finding)}`),
    ...notes
      .filter(({ category }) => category !== "contract.changed")
      .map((finding) => `Note: ${describeFinding(finding)}`),
  ];
  return [
    ...verdict.waivers.map((waiver) => oneLine(waiverLine(waiver))),
    ...(contract.length > 0 ? [`Changed, and part of what green means: ${listSome(contract, 50)}.`] : []),
    ...capped(others, MOST_REMARKS),
  ];
}

interface Attempt {
  /** Omitted when the agent has already been sent this report. */
  verdict: Verdict | undefined;
  attempt: number;
  maxBlocks: number;
  insists: boolean;
}

export function blockPrompt(red: Red, { verdict, attempt, maxBlocks, insists }: Attempt): Prompt {
  const waive = verdict && waiveCommand(verdict);
  const cannot = "If you cannot, or need an answer from the user, say so plainly";
  return {
    kind: "block",
    title: `${red.status === "fail" ? "Not done" : "Not verified"}, attempt ${attempt} of ${maxBlocks}`,
    reason: verdict ? reportForAgent(verdict) : `The last report still stands.\n${red.summary}`,
    actions: [
      "Fix the cause, without weakening a test or a check, and finish again. checkrein then judges the work anew.",
      ...(waive ? [`Only if the user asked for this very change, record that, which they will see: ${waive}`] : []),
      insists ? `${cannot}.` : `${cannot} and stop without editing. The user is then told that the work is not done.`,
    ],
  };
}

export type LetGoCause = "cap" | "no-gate" | "unchanged" | "known" | "earlier-turn" | "unproven";

interface LettingGo {
  cause: LetGoCause;
  blocks: number;
  /** The baseline's commit, if HEAD has moved on from it. */
  against: string | undefined;
}

export function letGoNotice(red: Red, { cause, blocks, against }: LettingGo): string {
  const why = {
    cap: `The agent was sent back ${count(blocks, "time")} and has now been let go.`,
    "no-gate": "This host cannot send an agent back.",
    unchanged: "The agent was sent back, and stopped again without changing any code.",
    known: "You have been told of these failures before, so the agent was not sent back.",
    "earlier-turn": "This turn changed no code. The changes are from an earlier turn, or were made while it ran on.",
    unproven: 'A slow check needs a longer "timeout", or "when": "ci". One that watches for changes never ends.',
  }[cause];
  const command = `checkrein done${against ? ` --against ${against.slice(0, 10)}` : ""}`;
  return `checkrein: ${red.status === "fail" ? "NOT DONE" : "NOT VERIFIED"}. ${red.summary}\n${why} \`${command}\` shows the details.`;
}
