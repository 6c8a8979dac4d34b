// A suite as JUnit XML.
import { clip } from "@checkrein/contracts";
import { markup, type Markup } from "@checkrein/page";
import type { Sample, StoredSuite, Tally } from "../types/records.js";
import { problemsOf, runOf, type ReportOptions } from "./attempts.js";

const ELEMENTS = { failed: "failure", "infra-error": "error", ungraded: "skipped", pending: "skipped" } as const;
const MOST_MESSAGE = 300;
const MOST_PROBLEM = 2000;

/** A `testsuite` for each case, and a `testcase` for each attempt. */
export function junitReport(suite: StoredSuite, options: ReportOptions = {}): string {
  const { suiteId, totals, cases } = suite.summary;
  const suites = cases.map(
    (one) => markup`  <testsuite name="${one.canonicalCaseId}" ${countsOf(one, one.samples)}>
${one.samples.map((sample) => testcaseOf(suite.dir, sample, options))}  </testsuite>
`,
  );
  const samples = cases.flatMap((one) => one.samples);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${suiteId}" ${countsOf(totals, samples)} timestamp="${suite.record.startedAt}">
${suites}</testsuites>
`.source;
}

function countsOf({ attempts, failed, infraErrors, ungraded, pending }: Tally, samples: readonly Sample[]): Markup {
  const skipped = ungraded + pending;
  return markup`tests="${attempts}" failures="${failed}" errors="${infraErrors}" skipped="${skipped}" ${timeOf(samples)}`;
}

function timeOf(samples: readonly Sample[]): Markup {
  const ms = samples.reduce((sum, { metrics }) => sum + (metrics.durationMs ?? 0), 0);
  return markup`time="${(ms / 1000).toFixed(3)}"`;
}

function testcaseOf(suiteDir: string, sample: Sample, options: ReportOptions): Markup {
  const start = markup`    <testcase classname="${sample.canonicalCaseId}" name="${sample.caseId}" ${timeOf([sample])}`;
  if (sample.outcome === "passed") return markup`${start}/>\n`;
  const element = ELEMENTS[sample.outcome ?? "pending"];
  const problems = problemsOf(sample, runOf(suiteDir, sample, options));
  const message = clip(problems[0] ?? element, MOST_MESSAGE);
  const text = problems.map((problem) => clip(problem, MOST_PROBLEM)).join("\n");
  return markup`${start}>
      <${element} message="${message}">${text}</${element}>
    </testcase>
`;
}
