// Attempts and suites, for a terminal.
import { clip, count, formatDuration } from "@checkrein/contracts";
import { formatDollars as dollars, formatPercent as percent } from "@checkrein/evals";
import type { Distribution, GradedAssertion, Outcome, StoredRun, SuiteSummary, Usage } from "@checkrein/evals";
import { paint } from "../terminal.js";

export function markOf(outcome: Outcome | undefined): string {
  const marks = {
    passed: paint("green", "✓"),
    failed: paint("red", "✗"),
    ungraded: paint("yellow", "?"),
    "infra-error": paint("yellow", "!"),
  };
  return outcome ? marks[outcome] : paint("dim", "-");
}

function describeUsage({ input, output, cacheRead, cacheCreation }: Usage): string {
  return `${input} in, ${output} out${cacheRead + cacheCreation > 0 ? `, ${cacheRead} from the cache, ${cacheCreation} into it` : ""}`;
}

export function describeAssertion({ id, name, passed, comment, errorMessage, isNotMeasured }: GradedAssertion): string {
  const said = errorMessage ? `could not judge: ${errorMessage}` : isNotMeasured ? "not measured" : comment;
  return `${markOf(errorMessage || isNotMeasured ? "ungraded" : passed ? "passed" : "failed")} ${clip(`${name ?? id}${said ? `: ${said}` : ""}`, 300)}`;
}

/** Its time, tools, tokens and cost, on one line. */
export function describeFigures({ record }: StoredRun): string {
  const { toolOutcomes: tools, usage, cost, governance, phaseDurationMs } = record;
  return [
    formatDuration(phaseDurationMs.agent ?? 0),
    tools.total > 0 && `${count(tools.total, "tool call")}${tools.failed > 0 ? ` (${tools.failed} failed)` : ""}`,
    usage.agent && `tokens ${describeUsage(usage.agent)}`,
    cost && `${cost.isEstimate ? "about " : ""}${dollars(cost.usd)}`,
    governance && `${count(governance.denials, "denial")}, ${count(governance.stopBlocks, "refused stop")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Why it did not pass, and what passed unmeasured. */
export function describeTrouble({ record, grading }: StoredRun): string[] {
  const { operationalFailure: fault, problem, exitReason, outcome } = record;
  const assertions = grading?.assertions ?? [];
  return [
    ...(fault
      ? [`infrastructure, in ${fault.phase}: ${clip(fault.reason, 400)}`]
      : problem
        ? [`${exitReason}: ${clip(problem, 400)}`]
        : []),
    ...(outcome === "ungraded" && assertions.length === 0 ? ["It has no assertion, so it cannot pass."] : []),
    ...assertions.filter(({ passed, isNotMeasured }) => !passed || isNotMeasured).map(describeAssertion),
  ];
}

export function describeSummary({
  totals,
  rate,
  cases,
  passAt,
  passAll,
  metrics,
  notMeasured,
  spentUsd,
}: SuiteSummary): string {
  const kinds = {
    passed: totals.passed,
    failed: totals.failed,
    ungraded: totals.ungraded,
    "lost to infrastructure": totals.infraErrors,
    "not run": totals.pending,
  };
  const total = (metric: Distribution | undefined): number => Math.round((metric?.mean ?? 0) * (metric?.n ?? 0));
  const tokens = (who: string): string | false =>
    `${who}.total` in metrics &&
    describeUsage({
      input: total(metrics[`${who}.input`]),
      output: total(metrics[`${who}.output`]),
      cacheRead: total(metrics[`${who}.cacheRead`]),
      cacheCreation: total(metrics[`${who}.cacheCreation`]),
    });
  const k = passAt.length;
  const flaky = cases
    .filter(({ isFlaky }) => isFlaky)
    .map((one) => `${clip(one.canonicalCaseId, 80)} (${one.passed} of ${one.completed - one.infraErrors})`);
  const unit = cases.some(({ cluster }) => cluster) ? "unit" : "case";
  const error = typeof rate?.standardError === "number" ? `, standard error ${percent(rate.standardError)}` : "";
  const rows: [string, string | false | null][] = [
    [
      "Attempts",
      Object.entries(kinds)
        .flatMap(([kind, amount]) => (amount > 0 ? `${amount} ${kind}` : []))
        .join(", ") || "none",
    ],
    [
      "Pass rate",
      rate &&
        `${percent(rate.value)} over ${count(rate.n, unit)} (95% interval ${rate.interval.map(percent).join(" to ")}${error})`,
    ],
    ["Reliability", k > 1 && `pass@${k} ${percent(passAt[k - 1] ?? 0)}, pass^${k} ${percent(passAll[k - 1] ?? 0)}`],
    [
      "Flaky",
      flaky.length > 0 &&
        [...flaky.slice(0, 10), ...(flaky.length > 10 ? [`${flaky.length - 10} more`] : [])].join(", "),
    ],
    ["Unmeasured", notMeasured > 0 && `${count(notMeasured, "assertion")} passed with nothing to measure`],
    ["Agent", tokens("agent")],
    ["Harness", tokens("harness")],
    ["Spent", spentUsd > 0 && dollars(spentUsd)],
  ];
  return rows.flatMap(([label, text]) => (text ? `${paint("bold", label.padEnd(12))}${text}` : [])).join("\n");
}
