import { clip } from "@checkrein/contracts";
import { annotate, type AnnotateOptions, regrade, verifyCases, type Verification } from "@checkrein/evals";
import { interruptibly } from "../interruption.js";
import { indent, paint, printJson } from "../terminal.js";
import { shown, warn } from "./project.js";
import { describeAssertion, markOf } from "./wording.js";

const toOutcome = (passed: boolean | null): "passed" | "failed" | "ungraded" =>
  passed === null ? "ungraded" : passed ? "passed" : "failed";

export function grade(name: string, flags: { case?: string; runsRoot?: string; json?: boolean }): Promise<number> {
  return interruptibly(async (signal) => {
    const regrades = await regrade(name, { caseFile: flags.case, runsRoot: flags.runsRoot, signal });
    if (regrades.some((one) => one.isEvidenceMasked))
      warn("Secrets were masked in this evidence, so an assertion on one may differ.");
    if (flags.json) printJson({ regrades });
    for (const { caseId, runDir, before, grading } of flags.json ? [] : regrades) {
      const { casePassed, assertions } = grading.report;
      const change = casePassed === before ? "as before" : `it was ${toOutcome(before)}`;
      console.log(`${markOf(toOutcome(casePassed))} ${clip(caseId, 200)} (${change})  ${paint("dim", shown(runDir))}`);
      for (const assertion of assertions.filter(({ passed }) => !passed))
        console.log(indent(describeAssertion(assertion), 4));
    }
    return regrades.every(({ grading }) => grading.report.casePassed) ? 0 : 1;
  });
}

export function verify(
  filters: string[],
  { tag: tags, json = false }: { tag?: string[]; json?: boolean },
): Promise<number> {
  const onResult = ({ caseId, status, message }: Verification): void => {
    const mark = markOf(status === "skipped" ? undefined : toOutcome(status === "pass"));
    if (!json) console.log(`${mark} ${clip(`${caseId}: ${message}`, 600)}`);
  };
  return interruptibly(async (signal) => {
    const cases = await verifyCases({ filters, tags, signal, onResult, onWarning: warn });
    if (json) printJson({ cases });
    return cases.some(({ status }) => status === "fail") ? 1 : 0;
  });
}

interface LabelFlags extends Omit<AnnotateOptions, "expected"> {
  label?: "pass" | "fail";
  score?: number;
  assertion?: AnnotateOptions["expected"]["assertions"];
  split?: string;
  tag?: string[];
  json?: boolean;
}

export async function label(
  name: string,
  { label: verdict, score, assertion, split, tag, json, ...options }: LabelFlags,
): Promise<number> {
  const expected = { casePassed: verdict && verdict === "pass", caseScore: score, assertions: assertion };
  const tags = (split ?? tag) === undefined ? undefined : [...new Set([split ?? [], tag ?? []].flat())];
  const result = await annotate(name, { ...options, expected, tags });
  if (json) printJson(result);
  else console.log(clip(`${result.isNew ? "Added" : "Changed"} ${result.annotation.id} in ${options.out}.`, 400));
  return 0;
}
