import { CheckreinError } from "@checkrein/contracts";
import { findRecord, htmlReport, junitReport, markdownReport } from "@checkrein/evals";
import { runsRootFor } from "./project.js";
import { deliver, formatOf, type ReportFlags } from "./report-file.js";

const RENDERERS = { md: markdownReport, html: htmlReport, junit: junitReport };

/** It exits 0 whatever the suite's results are, since `run` has already judged them. */
export async function report(name: string, flags: ReportFlags<keyof typeof RENDERERS>): Promise<number> {
  const { grading } = flags;
  const suite = findRecord(name, { runsRoot: await runsRootFor(flags), grading });
  if (suite.kind !== "suite") {
    throw new CheckreinError(
      "CHECKREIN_BAD_USAGE",
      `${name} is one run, and a report is of a suite. Name its suite, ${suite.record.suiteId}, or use checkrein eval view.`,
    );
  }
  const render = RENDERERS[formatOf(flags, ["md", "html", "junit"])];
  deliver(
    () => render(suite, { grading }),
    { dir: suite.dir, status: suite.record.status, summary: suite.summary },
    flags,
  );
  return 0;
}
