import { renderPage } from "@checkrein/page";
import type { Comparison } from "../../compare/types.js";
import type { StoredExperiment } from "../../types/experiment-records.js";
import type { StoredSuite } from "../../types/records.js";
import type { ReportOptions } from "../attempts.js";
import { comparisonPage } from "./comparison-page.js";
import { experimentPage } from "./experiment-page.js";
import { suitePage } from "./suite-page.js";

/** One file, which fetches nothing. It reads each attempt's record for its transcript and diffs. */
export function htmlReport(subject: StoredSuite | Comparison | StoredExperiment, options: ReportOptions = {}): string {
  if (subject.kind === "experiment") return renderPage(experimentPage(subject));
  return renderPage(subject.kind === "suite" ? suitePage(subject, options) : comparisonPage(subject, options));
}
