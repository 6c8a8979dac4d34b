import path from "node:path";
import { clip, count } from "@checkrein/contracts";
import {
  experimentMeant,
  listRecords,
  readExperiment,
  textReport,
  viewRecord,
  type Listing,
  type ReadOptions,
  type RunEvent,
  type RunView,
  type StoredSuite,
} from "@checkrein/evals";
import { indent, paint, printJson } from "../terminal.js";
import { runsRootFor, shown, warn } from "./project.js";
import { describeAssertion, describeFigures, describeSummary, markOf } from "./wording.js";

interface ViewFlags extends ReadOptions {
  case?: string;
  suites?: boolean;
  experiments?: boolean;
  runsRoot?: string;
  json?: boolean;
}

const LAST_EVENTS = 15;
const MOST_FILES = 30;

export async function view(name: string | undefined, flags: ViewFlags): Promise<number> {
  const runsRoot = await runsRootFor(flags);
  if (name === undefined) {
    const all = listRecords(runsRoot, { caseId: flags.case });
    const { suites = false, experiments = false } = flags;
    const listing =
      suites || experiments
        ? { ...all, suites: suites ? all.suites : [], experiments: experiments ? all.experiments : [], runs: [] }
        : all;
    listing.problems.forEach(warn);
    if (flags.json) printJson(listing);
    else
      console.log(
        describeListing(listing) || `There is no record in ${shown(runsRoot)}. \`checkrein eval run\` makes one.`,
      );
    return 0;
  }
  const campaign = experimentMeant(name, runsRoot);
  if (campaign !== undefined) {
    const experiment = await readExperiment(campaign);
    if (flags.json) printJson(experiment);
    else process.stdout.write(textReport(experiment));
    return 0;
  }
  const found = viewRecord(name, { runsRoot, grading: flags.grading });
  if (flags.json) printJson(found);
  else console.log(found.kind === "suite" ? describeSuite(found, flags.case) : describeRun(found));
  return 0;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${paint("bold", heading)}\n${indent(lines.join("\n"))}`] : [];
}

function describeListing({ suites, experiments, runs }: Listing): string {
  return [
    ...section(
      "Campaigns",
      experiments.map(({ experimentId, outcome, championCandidateId: champion }) =>
        clip(`${experimentId} ${outcome} ${outcome === "promote" ? (champion ?? "") : ""}`, 300),
      ),
    ),
    ...section(
      "Suites",
      suites.map(({ suiteId, status, profileId, passed, attempts }) =>
        clip(`${suiteId} ${status}, ${passed} of ${attempts} passed${profileId ? ` (${profileId})` : ""}`, 200),
      ),
    ),
    ...section(
      "Runs",
      runs.map(({ dir, outcome }) => `${markOf(outcome)} ${shown(dir)}`),
    ),
  ].join("\n\n");
}

function describeSuite({ dir, record, summary }: StoredSuite, only = ""): string {
  const cases = summary.cases.filter(({ canonicalCaseId }) =>
    canonicalCaseId.toLowerCase().includes(only.toLowerCase()),
  );
  const lines = cases.flatMap(({ canonicalCaseId, samples }) => {
    const bad = samples.find(({ outcome, runDir }) => outcome !== "passed" && runDir !== undefined)?.runDir;
    const marks = samples.map(({ outcome }) => markOf(outcome)).join("");
    return [
      `${marks} ${clip(canonicalCaseId, 200)}`,
      ...(bad ? [paint("dim", `    ${shown(path.resolve(dir, bad))}`)] : []),
    ];
  });
  return [`Suite ${record.suiteId}: ${record.status}`, lines.join("\n"), describeSummary(summary)].join("\n\n");
}

function describeRun(run: RunView): string {
  const { record, grading, artifacts } = run;
  const { driver, answerer, exitReason, problem, operationalFailure } = record;
  const touched = artifacts.files.filter(({ change }) => change);
  const files = [
    ...touched.map((file) => `${file.change ?? ""} ${file.path}`),
    ...artifacts.deleted.map((file) => `deleted ${file}`),
  ];
  const rest = artifacts.files.length - Math.min(touched.length, MOST_FILES);
  return [
    `${markOf(record.outcome)} ${clip(record.caseId, 200)}: ${record.outcome ?? "unfinished"}  ${paint("dim", describeFigures(run))}`,
    ...section("Inputs", [
      clip(
        `agent: ${[driver.name, driver.model, driver.agentVersion].filter(Boolean).join(", ")}; user: ${answerer.name}`,
        200,
      ),
      clip(`prompt: ${run.case.prompt}`, 600),
      ...(run.case.persona ? [clip(`persona: ${run.case.persona}`, 600)] : []),
    ]),
    ...section("Verdicts", [
      clip(`exit reason: ${exitReason}. ${operationalFailure?.reason ?? problem ?? ""}`, 600),
      ...(grading?.assertions.map(describeAssertion) ?? []),
    ]),
    ...section("Last events", run.events.flatMap(describeEvent).slice(-LAST_EVENTS)),
    ...section("Files", [
      ...files.slice(0, MOST_FILES).map((line) => clip(line, 200)),
      paint("dim", `${count(rest, "other file")} in ${shown(path.join(run.dir, "artifacts"))}`),
    ]),
  ].join("\n\n");
}

function describeEvent(event: RunEvent): string[] {
  if (event.type === "lifecycle") return [];
  const fields = Object.entries(event.type === "progress" ? (Object(event.payload) as object) : event).filter(
    ([key]) => !/^(type|ts|id|kind|context|content)$|ToolUseId$/i.test(key),
  );
  const text = fields
    .map(([, value]: [string, unknown]) => (typeof value === "string" ? value : JSON.stringify(value)))
    .join(" ");
  return [
    `${paint("dim", clip(event.type === "progress" ? event.kind : event.type, 20).padEnd(14))} ${clip(text, 140)}`,
  ];
}
