// A verdict, for a terminal.
import { CONFIG_FILE, stripTerminalCodes, waiverLine } from "@checkrein/contracts";
import { describeFinding, describeResult, excerpt, waiveCommand } from "@checkrein/done-gate";
import type { CheckResult, JudgedFinding, Progress, Verdict } from "@checkrein/done-gate";
import { indent, oneLine, paint } from "../terminal.js";

const OUTPUT_LINES = 60;

export const HEADLINES = { pass: "DONE", fail: "NOT DONE", unverified: "NOT VERIFIED" } as const;

export function showProgress(progress: Progress): void {
  if (progress.kind !== "check-ended") {
    console.log(
      paint("dim", `  ${progress.kind === "step" ? progress.step : `${progress.name}: ${progress.command}`}`),
    );
    return;
  }
  const { result } = progress;
  console.log(`${symbolOf(result)} ${result.name} ${describeResult(result)}`);
  if (result.status !== "pass" && result.output.trim()) console.log(indent(excerpt(result.output, OUTPUT_LINES), 4));
}

/** Prints what progress has not already shown. */
export function showVerdict(verdict: Verdict): Verdict {
  const order = ["note", "waived", "unchecked", "red"];
  const findings = verdict.findings.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const waive = waiveCommand(verdict);
  const paragraphs = [
    describeAll(findings),
    verdict.waivers.map((waiver) => stripTerminalCodes(waiverLine(waiver))).join("\n"),
    waive ? `If these changes are intended, record why:\n  ${waive}` : "",
    headline(verdict),
  ];
  console.log(`${verdict.checks.length > 0 ? "\n" : ""}${paragraphs.filter(Boolean).join("\n\n")}`);
  return verdict;
}

/** The files that share a note about the contract, as all of those from `init` do, are named together. */
function describeAll(findings: readonly JudgedFinding[]): string {
  const isContractNote = ({ category, status }: JudgedFinding): boolean =>
    category === "contract.changed" && status === "note";
  const lines = findings.flatMap((finding) => {
    const alike = isContractNote(finding)
      ? findings.filter((other) => isContractNote(other) && other.message === finding.message)
      : [];
    if (alike.length < 2) return describeInFull(finding);
    if (alike[0] !== finding) return [];
    const message = finding.message.replace(/^It (.*)\.$/, "Each of these $1:");
    return `${paint("yellow", "note")}: ${oneLine(`${message} ${alike.map(({ file }) => file).join(", ")}`)}`;
  });
  return lines.join("\n");
}

function describeInFull(finding: JudgedFinding): string {
  if (finding.status !== "red") return `${paint("yellow", finding.status)}: ${describeFinding(finding)}`;
  const more = [finding.detail && paint("dim", stripTerminalCodes(finding.detail)), finding.fix]
    .filter(Boolean)
    .join("\n");
  return `${paint("red", "✗")} ${describeFinding(finding)}\n${indent(more, 4)}`.trimEnd();
}

function symbolOf({ status }: CheckResult): string {
  if (status === "pass") return paint("green", "✓");
  return status === "fail" ? paint("red", "✗") : paint("yellow", "-");
}

function headline({ status, checks }: Verdict): string {
  const word = paint(
    ["bold", ({ pass: "green", fail: "red", unverified: "yellow" } as const)[status]],
    HEADLINES[status],
  );
  if (status !== "unverified") return word;
  if (checks.length === 0) return `${word}: there is no check. Run \`checkrein init\`, or add one to ${CONFIG_FILE}.`;
  return checks.every((check) => check.status === "skipped")
    ? `${word}: every check is left to CI. Add --all to run them.`
    : word;
}
