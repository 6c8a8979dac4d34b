import { sha256 } from "@checkrein/workspace";
import { tellingLines } from "./output-lines.js";
import type { CheckResult, Verdict } from "./verdict.js";

/**
 * One mark per telling line of each failed check, the same from run to run. A verdict whose marks have all been seen before holds
 * nothing new, even if some failures have since been fixed.
 */
export function failureMarks({ checks }: Verdict): string[] {
  return checks.filter((check) => check.status === "fail").flatMap(marksOf);
}

function marksOf({ name, exit, output }: CheckResult): string[] {
  const seen = new Map<string, number>();
  return [`exit=${String(exit)}`, ...tellingLines(output).map(steady)].map((line) => {
    // Numbered, so that a second failure with the same words is a new one.
    const occurrence = (seen.get(line) ?? 0) + 1;
    seen.set(line, occurrence);
    return sha256(`${name}\n${line}\n${occurrence}`).slice(0, 12);
  });
}

/** Without times, counts, positions, addresses, temp paths, and rows of dots or dashes. */
function steady(line: string): string {
  return line
    .replace(/\S*[\\/]te?mp[\\/]\S*|\b0x[\da-f]+\b|\b\d[\d.]*\s?(?:[mµn]?s\b)?/gi, "#")
    .replace(/[\s.=_-]+/g, " ");
}
