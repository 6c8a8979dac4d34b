// What can be told to be wrong with a campaign from its own text.
import path from "node:path";
import { GRADER_TOTALS } from "../../alignment/agreement.js";
import { definitionError, suggest } from "../../definitions/parse.js";
import type { Files } from "../candidates.js";
import { BYTES, REGRESSIONS, drawsOf, isSampled, isShare, metricNames, PASS_RATE } from "../deciding/metrics.js";
import { BASELINE, type Campaign, type Gate } from "../schema.js";

/** A place in the campaign and what is wrong there, or false where all is well. */
export type Fault = false | undefined | [path: PropertyKey[], problem: string];

export function describeFaults(faults: readonly Fault[], file: string): string[] {
  return faults.flatMap((fault) => (fault ? definitionError({ file, path: fault[0] }, fault[1]).message : []));
}

export function faultsIn(campaign: Campaign, knownProfiles: readonly string[], mutable: Files): Fault[] {
  const { profiles, objectives, splits, optimizer, repetitions, subject } = campaign;
  const hasTestGate = objectives.constraints.some(({ split, metric }) => split === "test" && metric !== BYTES);
  return [
    ...profiles.map((id, index): Fault => {
      if (profiles.indexOf(id) < index) return [["profiles", index], `"${id}" is in this list twice. Remove one.`];
      const fix = suggest(id, knownProfiles) || ` Add \`profiles: { "${id}": {} }\` to it.`;
      return !knownProfiles.includes(id) && [["profiles", index], `the config has no profile "${id}".${fix}`];
    }),
    splits.test &&
      !hasTestGate && [
        ["splits", "test"],
        `no gate looks at it. Add a constraint such as { metric: "${PASS_RATE}", split: "test", min: 0.5 }.`,
      ],
    optimizer &&
      !(splits.train && splits.test) && [
        ["splits"],
        'a search needs "train" to learn from and "test" to be judged on. Add both.',
      ],
    optimizer &&
      repetitions.promotion <= repetitions.search && [
        ["repetitions"],
        '"promotion" must be above "search", so that the decision rests on more than the search did.',
      ],
    ...(["constraints", "minimize"] as const).flatMap((list) =>
      objectives[list].map((objective, index) =>
        within(["objectives", list, index], faultInObjective(objective, campaign)),
      ),
    ),
    ...objectives.constraints.map((gate, index) =>
      within(["objectives", "constraints", index], faultInGate(gate, campaign)),
    ),
    ...campaign.variants.flatMap((_, index) =>
      faultsInVariant(campaign, index, mutable).map((fault) => within(["variants", index], fault)),
    ),
    ...subject.validate.flatMap(({ args }, index) =>
      args.map(
        (arg, at): Fault =>
          leavesCopy(arg) && [
            ["subject", "validate", index, "args", at],
            "this is a URL, or leads out of the candidate's copy. Give a path inside the subject.",
          ],
      ),
    ),
  ];
}

export function warningsAbout({ objectives: { constraints, minimize }, promotion }: Campaign): Fault[] {
  const hasQualityGate = constraints.some(({ metric }) => /^(?:quality\.|grader\.|score$)/.test(metric));
  return [
    minimize.length > 0 &&
      !hasQualityGate &&
      promotion.rule === "gates" && [
        ["objectives", "minimize"],
        "no gate guards quality, so the cheapest candidate wins even if it fails every case.",
      ],
    ...minimize.map(
      ({ split }, index): Fault =>
        split === "test" && [
          ["objectives", "minimize", index],
          "ranking never looks at the test split, so this has no effect.",
        ],
    ),
  ];
}

/** How many attempts at each case the final figures of a split rest on. */
function repetitionsOn(split: Gate["split"], { optimizer, repetitions }: Campaign): number {
  return optimizer && split === "train" ? repetitions.search : repetitions.promotion;
}

function within(place: PropertyKey[], fault: Fault): Fault {
  return fault && [[...place, ...fault[0]], fault[1]];
}

function faultInObjective({ metric, profile, split }: Gate, campaign: Campaign): Fault {
  const { evaluation, profiles, splits } = campaign;
  const [names, k, attempts] = [metricNames(evaluation.kind), drawsOf(metric), repetitionsOn(split, campaign)];
  if (k === undefined && !names.includes(metric))
    return [
      ["metric"],
      `"${metric}" is not a metric of a campaign of ${evaluation.kind}s.${suggest(metric, [...names, "quality.passAt.1", "quality.passAll.1"])}`,
    ];
  if (k !== undefined && k > attempts)
    return [["metric"], `it needs ${k} attempts at each case, and there are ${attempts}. Raise "repetitions".`];
  if (profile !== undefined && !profiles.includes(profile))
    return [["profile"], `"${profile}" is not one of this campaign's profiles.${suggest(profile, profiles)}`];
  return !splits[split] && [["split"], `there is no split "${split}". Add it, or name another.`];
}

function faultInGate(gate: Gate, campaign: Campaign): Fault {
  const { metric, split, profile, confidence, min = -Infinity, max = Infinity } = gate;
  const [lowest, highest] = [metric === "grader.kappa" ? -1 : 0, isShare(metric) ? 1 : Infinity];
  const isOutside = (bound = lowest): boolean => bound < lowest || bound > highest;
  const isAlike = (other: Gate): boolean =>
    other.metric === metric && other.split === split && (other.profile ?? profile) === (profile ?? other.profile);
  const ceiling = Math.min(...campaign.objectives.constraints.filter(isAlike).map((other) => other.max ?? Infinity));
  if (min > ceiling)
    return [["min"], `${metric} cannot be both at least ${min} and at most ${ceiling}. Change a bound.`];
  if (min > highest || max < lowest || (confidence && isShare(metric) && (isOutside(gate.min) || isOutside(gate.max))))
    return [
      [],
      `${metric} is ${highest === 1 ? `between ${lowest} and 1` : "never negative"}, and its bounds must be too.`,
    ];
  if (metric === REGRESSIONS && min > 0) return [["min"], 'this would demand regressions. Use "max".'];
  if (!confidence) return false;
  const place = ["confidence"];
  if (!isSampled(metric))
    return [
      place,
      `${metric} is ${GRADER_TOTALS.includes(metric) ? "a total" : "no mean over cases"}, so it has no interval. Remove this.`,
    ];
  if (confidence.method !== "percentile-bootstrap" && !isShare(metric))
    return [place, `${confidence.method} is for a metric between 0 and 1. Use "percentile-bootstrap".`];
  const isBinary =
    campaign.evaluation.kind === "agent" &&
    (repetitionsOn(split, campaign) === 1 || drawsOf(metric) === repetitionsOn(split, campaign));
  return (
    confidence.method === "wilson" &&
    !isBinary && [
      place,
      'wilson needs samples of 0 or 1, as from one attempt at each case. Use "hoeffding" or "percentile-bootstrap".',
    ]
  );
}

function faultsInVariant({ variants }: Campaign, index: number, mutable: Files): Fault[] {
  const { id = "", parentIds = [], components = {} } = variants[index] ?? {};
  const earlier = [BASELINE, ...variants.slice(0, index).map((one) => one.id)];
  const all = [BASELINE, ...variants.map((one) => one.id)];
  return [
    earlier.includes(id) && [["id"], `"${id}" is an earlier variant's id. Rename one.`],
    ...parentIds.map(
      (parent): Fault =>
        (parent === id || !all.includes(parent)) && [
          ["parentIds"],
          `"${parent}" is not another candidate.${suggest(parent, earlier)}`,
        ],
    ),
    ...Object.keys(components).map(
      (name): Fault =>
        !Object.hasOwn(mutable, name) && [
          ["components"],
          `"${name}" is not an existing mutable file of the subject.${suggest(name, Object.keys(mutable))}`,
        ],
    ),
  ];
}

function leavesCopy(arg: string): boolean {
  const value = arg.replace(/^--?[\w-]+=/, "");
  return (
    /^(?:[a-z][\w+.-]*:\/\/|(?:file|data):\S)/i.test(value) ||
    path.win32.isAbsolute(value) ||
    /^\.\.(?:\/|$)/.test(path.posix.normalize(value.replaceAll("\\", "/")))
  );
}
