import { badUsage } from "@checkrein/contracts";
import {
  experimentCommands,
  experimentMeant,
  findRecord,
  htmlReport,
  isInSubject,
  junitReport,
  markdownReport,
  readExperiment,
} from "@checkrein/evals";
import { runsRootFor } from "./project.js";
import { deliver, formatOf, type ReportFlags } from "./report-file.js";

const RENDERERS = { md: markdownReport, html: htmlReport, junit: junitReport };

/** It exits 0 whatever the suite's results are, since `run` has already judged them. */
export async function report(name: string, flags: ReportFlags<keyof typeof RENDERERS>): Promise<number> {
  const { grading } = flags;
  const runsRoot = await runsRootFor(flags);
  const campaign = experimentMeant(name, runsRoot);
  if (campaign !== undefined) return reportCampaign(campaign, flags);
  const suite = findRecord(name, { runsRoot, grading });
  if (suite.kind !== "suite") {
    throw badUsage(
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

async function reportCampaign(dir: string, flags: ReportFlags<keyof typeof RENDERERS>): Promise<number> {
  const experiment = await readExperiment(dir);
  const format = formatOf(flags, ["md", "html", "junit"]);
  if (format === "junit") throw badUsage("A campaign has no JUnit form. Use --format md or html.");
  if (flags.out !== undefined && (await isInSubject(flags.out, experiment)))
    throw badUsage(
      `--out ${flags.out} is inside the subject, and would keep \`apply\` from working. Name a file outside it.`,
    );
  const { record, diff, earlierUses } = experiment;
  deliver(
    () => RENDERERS[format](experiment),
    { dir, ...record, diff, earlierUses, commands: experimentCommands(experiment) },
    flags,
  );
  return 0;
}
