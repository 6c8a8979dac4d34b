import { sha256 } from "@checkrein/workspace";
import { tellingLines } from "./output-lines.js";
import { reportOf } from "./report.js";
import type { CheckResult, Verdict } from "./verdict.js";

/**
 * One mark per telling line of each failed check, and per red finding, the same from run to run. A verdict whose marks have all been seen before holds
 * nothing new, even if some failures have since been fixed.
 */
export function failureMarks({ checks, findings }: Verdict): string[] {
  const reds = findings.filter(({ status }) => status === "red").map(({ id, category }) => mark(`${id}\n${category}`));
  return [...checks.filter((check) => check.status === "fail").flatMap(marksOf), ...reds];
}

/** Equal for two reports that differ only in how long things took. */
export function reportHash(verdict: Verdict): string {
  return mark(reportOf(verdict).replace(/\d[\d.]*\s?[mµn]?s\b|duration_ms.*/g, ""));
}

const mark = (text: string): string => sha256(text).slice(0, 12);

function marksOf({ name, exit, output }: CheckResult): string[] {
  const seen = new Map<string, number>();
  return [`exit=${String(exit)}`, ...tellingLines(output).map(steady)].map((line) => {
    // Numbered, so that a second failure with the same words is a new one.
    const occurrence = (seen.get(line) ?? 0) + 1;
    seen.set(line, occurrence);
    return mark(`${name}\n${line}\n${occurrence}`);
  });
}

/** Without times, counts, positions, addresses, temp paths, and rows of dots or dashes. */
function steady(line: string): string {
  return line
    .replace(/\S*[\\/]te?mp[\\/]\S*|\b0x[\da-f]+\b|\b\d[\d.]*\s?(?:[mµn]?s\b)?/gi, "#")
    .replace(/[\s.=_-]+/g, " ");
}
