// Statements. Hatches watch how a thing is proved, and this watches what is claimed.
import fs from "node:fs";
import path from "node:path";
import { PROJECT_FOLDER, count } from "@checkrein/contracts";
import type {
  Assessment,
  Finding,
  Ratchet,
  RatchetContext,
  RecordRequest,
  Recording,
  Survey,
} from "@checkrein/contracts";
import { readAtBase } from "../core/files.js";
import { STATEMENT_READERS } from "../proof/languages/provers.js";
import { baselineText, isEnforced, specBaseline, type Baseline } from "./baseline.js";
import { compare, fatesOf, isLoss, type Comparison } from "./compare.js";
import { aboutDefinitions, aboutLosses, aboutUnparsed, aboutUnreadLanguages, tally } from "./findings.js";
import { censusOf, readerOfFile } from "./obligations.js";
import { checkCitations, citationsIn } from "./citations.js";

const BASELINE = `${PROJECT_FOLDER}/spec-baseline.json`;

export const specRatchet: Ratchet = {
  name: "spec",
  summary: "what theorems, contracts and properties claim",
  files: [BASELINE],
  // The Definition of Done may cite an obligation before there is a baseline.
  needsNoFile: true,
  scan,
  check,
  record,
  loosenings: (file, before, after) => loosenings(file, specBaseline().parse(before), specBaseline().parse(after)),
};

async function scan(context: RatchetContext): Promise<Survey> {
  const files = await context.list();
  const { obligations, unparsed } = await censusOf(files, context);
  const counts = Object.fromEntries(STATEMENT_READERS.map(({ tool }) => [tool, 0]));
  const found = obligations.map(({ id, tool, file, line, statement, statementSha }) => {
    counts[tool] = (counts[tool] ?? 0) + 1;
    return { category: tool, file, line, text: `${id}  ${statement}`, id, statement, statementSha };
  });
  const findings = [...unparsed.map((file) => aboutUnparsed(file, false)), ...aboutUnreadLanguages(files, context)];
  return { found, counts, findings };
}

async function check(context: RatchetContext): Promise<Assessment> {
  const isStop = context.scope === "changes";
  const isArmed = fs.existsSync(path.join(context.root, BASELINE));
  const files = isStop ? context.change.files.map((changed) => changed.path) : await context.list();
  const citations = await citationsIn(context);
  const uncovered = isArmed || !isStop ? aboutUnreadLanguages(files, context) : [];
  // A baseline can be large, and most stops have no use for it.
  if (isStop && citations.length === 0 && !(isArmed && files.some(readerOfFile)))
    return { standing: isArmed ? "armed" : "dormant", findings: uncovered };

  const baseline = specBaseline().read(context);
  const others = [...(await checkCitations(citations, baseline, context)), ...uncovered];
  if (!baseline) {
    const { obligations, unparsed } = await censusOf(isStop ? [] : files, context);
    const findings = [...others, ...unparsed.map((file) => aboutUnparsed(file, false))];
    if (obligations.length === 0) return { standing: "dormant", findings };
    return { standing: "not-armed", findings, remarks: [`${tally(obligations)}.`] };
  }

  const comparison = await compare(context, baseline, await baselineAtBase(context, baseline));
  const { fates, unparsed, broken } = comparison;
  const findings = [
    ...aboutLosses(fates),
    ...aboutDefinitions(fates),
    ...unparsed.map((file) => aboutUnparsed(file, broken.includes(file))),
    ...others,
  ];
  return { standing: "armed", findings, remarks: remarksOn(comparison, baseline) };
}

function remarksOn({ obligations }: Comparison, baseline: Baseline): string[] {
  const enforced = obligations.filter(({ tool }) => isEnforced(baseline, tool));
  const added = enforced.length - fatesOf(baseline.obligations, enforced).filter(({ now }) => now).length;
  const fresh = obligations.filter(({ tool }) => !isEnforced(baseline, tool));
  return [
    `${tally(obligations)}.`,
    ...(added > 0 ? [`Added since the baseline: ${added}. \`checkrein ratchet tighten\` locks that in.`] : []),
    ...(fresh.length > 0 ? [`New, and not enforced until \`checkrein ratchet baseline spec\`: ${tally(fresh)}.`] : []),
  ];
}

async function baselineAtBase(context: RatchetContext, onDisk?: Baseline): Promise<Baseline | undefined> {
  const isChanged = context.change.files.some((changed) => changed.path === BASELINE);
  return isChanged ? readAtBase(specBaseline(), context) : onDisk;
}

async function record(context: RatchetContext, { mode, isNamed }: RecordRequest): Promise<Recording | undefined> {
  const onDisk = specBaseline().read(context);
  const atBase = await baselineAtBase(context, onDisk);
  const old = onDisk ?? atBase;
  const baseline = old ?? { tools: {}, obligations: [] };
  const { obligations, unparsed, fates } = await compare({ ...context, scope: "project" }, baseline, atBase);
  if (!old && !isNamed && obligations.length === 0) return undefined;

  const isTightening = mode === "tighten";
  const tools = isTightening
    ? baseline.tools
    : Object.fromEntries(STATEMENT_READERS.map(({ tool, version }) => [tool, version]));
  // A waived loss is no gain, so tightening leaves it as it was recorded.
  const losses = isTightening ? fates.filter(isLoss) : [];
  const changed = new Set(losses.map(({ now }) => now));
  const kept = baseline.obligations.filter(({ tool, file }) =>
    isEnforced(baseline, tool) ? unparsed.includes(file) : isTightening,
  );
  const recorded = [
    ...obligations.filter((each) => isEnforced({ tools }, each.tool) && !changed.has(each)),
    ...kept,
    ...losses.map((loss) => loss.old),
  ];
  return {
    files: { [BASELINE]: baselineText({ tools, obligations: recorded }) },
    weakenings: isTightening ? [] : aboutLosses(fates),
    remarks: [
      `${tally(recorded)}.`,
      ...(unparsed.length > 0
        ? [`UNCHECKED: ${count(unparsed.length, "file")} did not parse: ${unparsed.join(", ")}.`]
        : []),
    ],
  };
}

function loosenings(file: string, before: Baseline, after: Baseline): Finding[] {
  const isKept = (tool: string): boolean => after.tools[tool] === before.tools[tool];
  const dropped = Object.keys(before.tools).filter((tool) => !isKept(tool) && !isEnforced(after, tool));
  const held = before.obligations.filter(({ tool }) => isKept(tool));
  return [
    ...dropped.map((tool): Finding => {
      const message = `It no longer enforces the statements of ${tool}.`;
      return { id: `ratchet:${file}:${tool}`, category: "ratchet.loosened", status: "red", file, message };
    }),
    ...aboutLosses(fatesOf(held, after.obligations)),
  ];
}
