// How far a judge agrees with labels.
import type { Annotation } from "../types/alignment.js";
import type { Grading } from "../types/records.js";

const named = (names: string): string[] => names.split(/\s+/).map((name) => `grader.${name}`);

/** Worked out for each annotation, and then averaged. */
export const GRADER_SHARES = named(`agreement caseAgreement assertionAgreement macroFalsePositiveRate
  macroFalseNegativeRate coverage abstentionRate scoreMae`);

const SUMS = named(`scoreAbsoluteError labels judgments passJudgments caseJudgments assertionJudgments scoreJudgments
  positiveLabels negativeLabels abstentions`);

/** Over all annotations together. */
export const GRADER_TOTALS = [...SUMS, ...named("microPrecision microRecall microF1 kappa")];

/** On the labels that every candidate is judged by. An easy assertion would otherwise raise the agreement by being added. */
export const SHARED_AGREEMENT = "grader.sharedAgreement";

interface Label {
  /** Undefined for the case as a whole. */
  assertion?: string;
  expected: boolean | number;
  /** Undefined where the judge abstained. */
  judged: boolean | number | undefined;
  comment?: string;
}

const ratio = (part: number, whole: number): number | undefined => (whole > 0 ? part / whole : undefined);

/** One grading against one annotation. An abstention never agrees, or a rubric could win by drawing none. */
export function agreementOf(
  { expected }: Annotation,
  grading: Grading,
  { scoreTolerance, additions }: { scoreTolerance: number; additions: readonly string[] },
): { metrics: Record<string, number>; disagreements: string[] } {
  const labels = labelsOf(expected, grading);
  const errorOf = (label: Label): number => Math.abs(Number(label.judged) - Number(label.expected));
  const isVerdict = (label: Label): boolean => typeof label.expected === "boolean";
  const agrees = (label: Label): boolean => errorOf(label) <= (isVerdict(label) ? 0 : scoreTolerance + 1e-9);
  const agreed = (some: readonly Label[]): number | undefined => ratio(some.filter(agrees).length, some.length);

  const judged = labels.filter((label) => label.judged !== undefined);
  const [verdicts, scores] = [judged.filter(isVerdict), judged.filter((label) => !isVerdict(label))];
  const those = (wanted: boolean, got: boolean): number =>
    verdicts.filter((one) => one.expected === wanted && one.judged === got).length;
  const [truePositives, falseNegatives, falsePositives, trueNegatives] = [
    those(true, true),
    those(true, false),
    those(false, true),
    those(false, false),
  ];
  const scoreAbsoluteError = scores.reduce((sum, label) => sum + errorOf(label), 0);
  const metrics = {
    agreement: agreed(labels),
    sharedAgreement: agreed(labels.filter(({ assertion = "" }) => !additions.includes(assertion))),
    caseAgreement: agreed(labels.filter((one) => isVerdict(one) && one.assertion === undefined)),
    assertionAgreement: agreed(labels.filter((one) => isVerdict(one) && one.assertion !== undefined)),
    macroFalsePositiveRate: ratio(falsePositives, falsePositives + trueNegatives),
    macroFalseNegativeRate: ratio(falseNegatives, falseNegatives + truePositives),
    coverage: ratio(judged.length, labels.length),
    abstentionRate: ratio(labels.length - judged.length, labels.length),
    scoreMae: ratio(scoreAbsoluteError, scores.length),
    scoreAbsoluteError,
    labels: labels.length,
    judgments: judged.length,
    passJudgments: verdicts.length,
    caseJudgments: verdicts.filter(({ assertion }) => assertion === undefined).length,
    assertionJudgments: verdicts.filter(({ assertion }) => assertion !== undefined).length,
    scoreJudgments: scores.length,
    positiveLabels: labels.filter((one) => one.expected === true).length,
    negativeLabels: labels.filter((one) => one.expected === false).length,
    abstentions: labels.length - judged.length,
    ...{ truePositives, falseNegatives, falsePositives, trueNegatives },
  };
  return {
    metrics: Object.fromEntries(
      Object.entries(metrics).flatMap(([name, value]) => (value === undefined ? [] : [[`grader.${name}`, value]])),
    ),
    disagreements: labels.filter((label) => !agrees(label)).map(describeDisagreement),
  };
}

/** `sumOf` adds one of an annotation's figures up over all of them. */
export function graderTotals(sumOf: (metric: string) => number): Record<string, number | undefined> {
  const [tp = 0, fn = 0, fp = 0, tn = 0] = named("truePositives falseNegatives falsePositives trueNegatives").map(
    sumOf,
  );
  return {
    ...Object.fromEntries(SUMS.map((name) => [name, sumOf(name)])),
    "grader.microPrecision": ratio(tp, tp + fp),
    "grader.microRecall": ratio(tp, tp + fn),
    "grader.microF1": ratio(2 * tp, 2 * tp + fp + fn),
    // Cohen's, for a table of two by two.
    "grader.kappa": ratio(2 * (tp * tn - fn * fp), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)),
  };
}

/** A label for an assertion that this rubric has not added yet is left out. */
function labelsOf({ casePassed, caseScore, assertions = {} }: Annotation["expected"], grading: Grading): Label[] {
  const all = [
    { expected: casePassed, judged: grading.casePassed ?? undefined },
    { expected: caseScore, judged: grading.caseScore ?? undefined },
    ...grading.assertions.flatMap((graded) => {
      const { id: assertion, comment, errorMessage } = graded;
      const label = Object.hasOwn(assertions, assertion) ? assertions[assertion] : undefined;
      return (["passed", "score"] as const).map((key) => ({
        assertion,
        comment,
        expected: label?.[key],
        judged: errorMessage ? undefined : graded[key],
      }));
    }),
  ];
  return all.flatMap(({ expected, ...rest }) => (expected === undefined ? [] : { expected, ...rest }));
}

function describeDisagreement({ assertion = "The case", expected, judged, comment = "" }: Label): string {
  const word = (value: boolean | number): string =>
    typeof value === "number" ? `a score of ${value}` : value ? "pass" : "fail";
  return `${assertion}: the label is ${word(expected)}, and the judge ${judged === undefined ? "abstained" : `said ${word(judged)}`}. ${comment}`.trim();
}
