import { badUsage, isExpectedError } from "@checkrein/contracts";
import {
  compareRecords,
  findRecord,
  htmlReport,
  markdownReport,
  textReport,
  type CompareOptions,
  type Comparison,
  type ReportOptions,
  type StoredRun,
  type StoredSuite,
} from "@checkrein/evals";
import { runsRootFor } from "./project.js";
import { deliver, formatOf, type ReportFlags } from "./report-file.js";

const RENDERERS = { text: textReport, md: markdownReport, html: htmlReport };
const EXIT_CODES = { ok: 0, regression: 1, "too-little-evidence": 3 };

type Flags = CompareOptions & ReportFlags<keyof typeof RENDERERS>;
type Stored = StoredRun | StoredSuite;

export async function compare(a: string, b: string, flags: Flags): Promise<number> {
  const { grading } = flags;
  const comparison = compareRecords(...findBoth(a, b, { runsRoot: await runsRootFor(flags), grading }), flags);
  const render: (comparison: Comparison, options: ReportOptions) => string =
    RENDERERS[formatOf(flags, ["text", "md", "html"])];
  deliver(() => render(comparison, { grading }), comparison, flags);
  // A file hides the verdict, which a failed CI job should show.
  if (flags.out !== undefined && !flags.json) process.stdout.write(`\n${textReport(comparison)}`);
  return EXIT_CODES[comparison.verdict];
}

/** If both names are bad, the error says so of both. */
function findBoth(a: string, b: string, options: Parameters<typeof findRecord>[1]): [Stored, Stored] {
  const faults: string[] = [];
  const [inA, inB] = Object.entries({ A: a, B: b }).map(([label, name]) => {
    try {
      return findRecord(name, options);
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      faults.push(`${label}: ${error.message}`);
      return undefined;
    }
  });
  if (inA && inB) return [inA, inB];
  throw badUsage(faults.join("\n"));
}
