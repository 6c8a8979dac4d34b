// A verdict, as GitHub Actions annotations and a job summary.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { describeResult, type JudgedFinding, type Verdict } from "@checkrein/done-gate";
import { HEADLINES } from "./verdict.js";

const LEVELS = { red: "error", unchecked: "warning", waived: "warning", note: "notice" } as const;
/** A job summary may hold 1 MiB. */
const MOST_ROWS = 200;

/** What a check or a test's title prints must not be taken for a command to the runner. */
export async function withoutWorkflowCommands<Result>(work: () => Promise<Result>): Promise<Result> {
  const token = randomUUID();
  console.log(`::stop-commands::${token}`);
  try {
    return await work();
  } finally {
    console.log(`::${token}::`);
  }
}

export function reportToGitHub(verdict: Verdict): void {
  for (const check of verdict.checks.filter(({ status }) => status !== "pass" && status !== "skipped")) {
    annotate("error", { title: check.name }, `${check.command} ${describeResult(check)}`);
  }
  for (const { status, file, line, category, message, fix } of verdict.findings) {
    const text = status === "red" ? [message, fix].filter(Boolean).join("\n") : `${status}: ${message}`;
    annotate(LEVELS[status], { file, line, title: category }, text);
  }
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile) fs.appendFileSync(summaryFile, summaryOf(verdict));
}

function annotate(level: string, properties: Record<string, string | number | undefined>, message: string): void {
  const escape = (text: string, characters: RegExp): string => text.replace(characters, encodeURIComponent);
  const pairs = Object.entries(properties).flatMap(([key, value]) =>
    value ? `${key}=${escape(String(value), /[%\r\n:,]/g)}` : [],
  );
  console.log(`::${level} ${pairs.join(",")}::${escape(message, /[%\r\n]/g)}`);
}

function summaryOf({ status, checks, findings, waivers }: Verdict): string {
  const placeOf = ({ file, line }: JudgedFinding): string => (line === undefined ? file : `${file}:${line}`);
  const redFirst = findings.toSorted((a, b) => Number(b.status === "red") - Number(a.status === "red"));
  return [
    `## checkrein: ${HEADLINES[status]}\n`,
    table(
      ["Check", "Result"],
      checks.map((check) => [check.name, describeResult(check)]),
    ),
    table(
      ["Finding", "Where", "What", "Id"],
      redFirst.map((finding) => [finding.status, placeOf(finding), finding.message, finding.id]),
    ),
    table(
      ["Waiver", "Reason"],
      waivers.map(({ id, reason }) => [id, reason]),
    ),
  ].join("\n");
}

function table(header: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  const cell = (text: string): string =>
    text
      .slice(0, 500)
      .replace(/\s+/g, " ")
      .replace(/[\\|`*_[\]<>&~!@$]/g, "\\$&");
  const lines = [header, header.map(() => "---"), ...rows.slice(0, MOST_ROWS).map((row) => row.map(cell))];
  const rest = rows.length > MOST_ROWS ? `\n${rows.length - MOST_ROWS} more are in the log.\n` : "";
  return `${lines.map((line) => `| ${line.join(" | ")} |\n`).join("")}${rest}`;
}
