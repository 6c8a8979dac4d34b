// The prover's own list of what each headline theorem assumes. It sees what no count of hatches can.
import { CheckreinError, PROJECT_FOLDER, badUsage, count, listSome, tailOf } from "@checkrein/contracts";
import type {
  Assessment,
  Finding,
  Ratchet,
  RatchetContext,
  RecordRequest,
  Recording,
  Survey,
} from "@checkrein/contracts";
import { Matching } from "../match.js";
import { PROVERS } from "../proof/languages/provers.js";
import { censusOf, parseId } from "../spec/obligations.js";
import { hintFor } from "../spec/citations.js";
import { auditHeadlines, type Audited } from "./audit.js";
import { axiomsBaseline, baselineText, beyond, identityOf, readerOfHeadline, type Headline } from "./baseline.js";
import { aboutAdded, aboutAudit, aboutDropped } from "./findings.js";

const BASELINE = `${PROJECT_FOLDER}/axioms-baseline.json`;
const HOW_TO_ARM =
  "Name a theorem with `checkrein ratchet baseline --axioms --headline <id>`. `checkrein ratchet scan spec` lists the ids.";

export const axiomsRatchet: Ratchet = {
  name: "axioms",
  summary: "what headline theorems assume, by the prover's own account",
  files: [BASELINE],
  scan,
  check,
  record,
  loosenings: (_file, before, after) => loosenings(axiomsBaseline().parse(before), axiomsBaseline().parse(after)),
};

async function scan(context: RatchetContext): Promise<Survey> {
  const audited = await auditHeadlines(axiomsBaseline().read(context) ?? [], context);
  const found = audited.flatMap(({ headline, theorem, outcome }) =>
    (outcome.kind === "audited" ? outcome.axioms : []).map((axiom) => {
      const id = theorem?.id ?? headline.id;
      const place = { file: theorem?.file ?? BASELINE, line: theorem?.line };
      return { category: "axiom", ...place, text: `${id}  ${axiom}`, id: `axioms:${id}:${axiom}` };
    }),
  );
  const findings = audited.filter(({ outcome }) => outcome.kind !== "audited").flatMap(aboutAudit);
  return { found, findings, remarks: summaryOf(audited) };
}

async function check(context: RatchetContext): Promise<Assessment> {
  const headlines = axiomsBaseline().read(context);
  if (!headlines)
    return { standing: (await applies(context)) ? "not-armed" : "dormant", findings: [], howToArm: HOW_TO_ARM };
  const isDue = ({ id }: Headline): boolean => {
    const reader = readerOfHeadline(id);
    const isTheirs = (file: string): boolean =>
      [reader?.files, reader?.audit?.settings].some((each) => each?.test(file));
    return context.scope === "project" || context.change.files.some(({ path }) => isTheirs(path));
  };
  const audited = await auditHeadlines(headlines.filter(isDue), context);
  return { standing: "armed", findings: audited.flatMap(aboutAudit), remarks: summaryOf(audited) };
}

async function applies(context: RatchetContext): Promise<boolean> {
  if (context.scope === "changes") return false;
  const provers = PROVERS.filter(({ statements }) => statements.audit);
  return (await context.list()).some((path) =>
    provers.some(
      ({ files, promptsArming }) => files.test(path) && promptsArming({ path, text: context.read(path) ?? "" }),
    ),
  );
}

function summaryOf(audited: readonly Audited[]): string[] {
  return audited.flatMap(({ headline, theorem, outcome }) => {
    if (outcome.kind !== "audited") return [];
    // Dafny's are sentences.
    const isShort = outcome.axioms.every((axiom) => !axiom.includes(": "));
    const axioms = isShort ? listSome(outcome.axioms, 8) || "no axiom" : count(outcome.axioms.length, "assumption");
    return `${theorem?.id ?? headline.id} rests on ${axioms}.`;
  });
}

async function record(context: RatchetContext, request: RecordRequest): Promise<Recording | undefined> {
  const { mode, isNamed, headlines: asked = [] } = request;
  const recorded = axiomsBaseline().read(context);
  if (!recorded && asked.length === 0) {
    if (isNamed) throw badUsage(`The axiom audit needs a headline. ${HOW_TO_ARM}`);
    return undefined;
  }
  const fresh = [...new Set(asked)]
    .filter((id) => !recorded?.some((each) => each.id === id))
    .map((id): Headline => ({ id, axioms: [] }));
  for (const { id } of fresh) {
    if (!readerOfHeadline(id)) throw badUsage(`"${id}" is neither <tool>:<file>:<name> nor dafny:*. ${HOW_TO_ARM}`);
  }

  const audited = await auditHeadlines([...(recorded ?? []), ...fresh], context);
  const isStrict = isNamed && mode === "baseline";
  for (const each of audited) await requireAnswer(each, { isNew: fresh.includes(each.headline), isStrict }, context);
  // A new name for a recorded theorem is the same headline, and comes later.
  const entries = audited.flatMap((each) => entryFor(each, mode) ?? []).reverse();
  const findings = audited.filter(({ headline }) => !fresh.includes(headline)).flatMap(aboutAudit);
  const gaps = audited
    .filter(({ outcome }) => outcome.kind !== "audited" && outcome.kind !== "missing")
    .flatMap(aboutAudit);
  return {
    files: { [BASELINE]: baselineText([...new Map(entries.map((entry) => [entry.id, entry])).values()]) },
    weakenings: mode === "tighten" ? [] : findings.filter(({ accept }) => accept),
    remarks: [...summaryOf(audited), ...gaps.map(({ gap = "UNCHECKED", message }) => `${gap}: ${message}`)],
  };
}

/** Recording all ratchets must stay possible on a machine with no prover, so only a named `baseline` is strict. */
async function requireAnswer(
  { headline: { id }, reader, outcome }: Audited,
  { isNew, isStrict }: { isNew: boolean; isStrict: boolean },
  context: RatchetContext,
): Promise<void> {
  if (outcome.kind === "missing" && isNew) {
    const files = (await context.list()).filter((file) => file === parseId(id)?.file);
    const hint = hintFor(id, (await censusOf(files, context)).obligations);
    throw badUsage(`The headline ${id} does not exist. ${hint}`);
  }
  if (outcome.kind === "not-run" && isStrict)
    throw new CheckreinError("CHECKREIN_PROVER_NOT_RUN", `${id} cannot be recorded, since ${outcome.why}.`);
  if (outcome.kind === "unreadable" && isStrict) {
    const problem = `${id} cannot be recorded, since ${reader.title} did not say what it assumes. Make the project build.`;
    throw new CheckreinError(
      "CHECKREIN_PROVER_FAILED",
      `${problem}\n${tailOf(outcome.output) ?? "It printed nothing."}`,
    );
  }
}

function entryFor({ headline, theorem, outcome }: Audited, mode: RecordRequest["mode"]): Headline | undefined {
  if (outcome.kind === "missing") return mode === "tighten" ? headline : undefined;
  const today = outcome.kind === "audited" ? outcome.axioms : headline.axioms;
  const axioms = mode === "tighten" ? beyond(headline.axioms, beyond(headline.axioms, today)) : today;
  return { id: theorem?.id ?? headline.id, statementSha: theorem?.statementSha, axioms };
}

function loosenings(before: Headline[], after: Headline[]): Finding[] {
  const { pairs } = new Matching(before, after).by(({ id }) => id).by(identityOf);
  return before.flatMap((old) => {
    const now = pairs.get(old);
    return now ? aboutAdded(now.id, beyond(now.axioms, old.axioms)) : aboutDropped(old.id);
  });
}
