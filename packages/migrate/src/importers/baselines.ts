// The ratchets' records. Those that a parser made are measured again, and those that a tool printed are copied.
import { count, type Ratchet } from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import { axiomsRatchet, formatBaseline, guardsRatchet, mutationRatchet } from "@checkrein/ratchets";
import { fingerprint } from "@checkrein/workspace";
import * as z from "zod/mini";
import { jsonMove, type JsonShape } from "../merging/json.js";
import { remeasureHatches, remeasureSeams, remeasureStatements } from "../remeasure.js";
import { discard, omit, type Importer, type Move, type Step, type Task } from "../step.js";
import { readerOf } from "./manifests.js";

export const PROOF_BASELINE = ".fluxpoint-proof-baseline.json";
export const GUARDS_BASELINE = ".fluxpoint-guards-baseline.json";

const KNOWN_SECTIONS = ["version", "note", "counts", "spec", "axioms", "seams", "mutation"];

export const proofBaseline: Importer = (old) => {
  const source = old.read(PROOF_BASELINE);
  if (!source) return [];
  const { name } = source;
  const baseline = parseJsonc(source, baselineSchema());
  const { counts, spec, axioms, seams, mutation } = baseline;
  const unknown = Object.keys(baseline).filter((key) => !KNOWN_SECTIONS.includes(key));
  const frames = Object.keys(counts ?? {}).filter((category) => category.startsWith("frame."));

  const moves = [
    counts && watching(counts, remeasureHatches(old, name, counts)),
    spec && watching(spec, remeasureStatements(old, name, Object.keys(spec.obligations))),
    seams && watching(seams, remeasureSeams(old, name, seams)),
    axioms && watching(axioms, axiomsMove(axioms)),
    mutation &&
      watching(
        mutation,
        recordMove(name, mutationRatchet, "the mutation score", mutation, { superseded: Object.keys(mutation) }),
      ),
  ].flatMap((move) => (move ? { ...move, keepsSource: unknown.length > 0 } : []));
  const steps: Step[] = [...moves, ...unknown.map((key) => omit(name, `checkrein has no ratchet for "${key}".`))];
  if (steps.length === 0) steps.push(discard(name, "it arms nothing"));
  if (frames.length > 0) steps.push(omit(name, `These categories are not carried over: ${frames.join(", ")}.`));
  return steps;
};

export const guardsBaseline: Importer = (old) => {
  const source = old.read(GUARDS_BASELINE);
  if (!source) return [];
  const ids = z.array(z.string("a guard's id"), "a list of ids");
  const armed = parseJsonc(source, z.object({ ids }, "an object")).ids.toSorted();
  return [
    recordMove(
      source.name,
      guardsRatchet,
      count(armed.length, "armed guard"),
      { ids: armed },
      { lists: { ids: null } },
    ),
  ];
};

/** A record that checkrein has counts as the later one, which it is not if the old tool has recorded since. */
function watching(section: object, move: Move | Task): Move | Task {
  const mark = fingerprint(JSON.stringify(section));
  const change = `the change since \`migrate apply\` (to take it over, delete ${move.to} and apply again)`;
  return { ...move, watch: { marks: [mark], lostSince: (earlier) => (earlier.includes(mark) ? [] : [change]) } };
}

function axiomsMove({ headline, recorded }: { headline: string[]; recorded: Record<string, string[]> }): Move {
  const ids = [...new Set([...headline, ...Object.keys(recorded)])].sort();
  const headlines = Object.fromEntries(ids.map((id) => [id, { axioms: recorded[id]?.toSorted() ?? [] }]));
  const what = `the axioms of ${count(ids.length, "headline")}`;
  return recordMove(PROOF_BASELINE, axiomsRatchet, what, { headlines }, { superseded: ["axioms"] });
}

function recordMove(name: string, ratchet: Ratchet, what: string, record: object, shape: JsonShape): Move {
  const [to = ""] = ratchet.files;
  const validate = (text: string): unknown => readerOf(ratchet)(text, to);
  return jsonMove({ name, text: formatBaseline(record) }, to, what, { ...shape, validate });
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The baseline's type is inferred from it.
function baselineSchema() {
  const [text, amount] = [z.string("text"), z.int("a whole number").check(z.gte(0, "0 or more"))];
  const section = <Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape> =>
    z.object(shape, "an object");
  const names = z.array(text, "a list of names");
  const id = z.string().check(z.regex(/^[a-z]+:(?:\*|.+:.+)$/, "an obligation's id"));
  const figures = { score: z.number("a number"), killed: amount, survived: amount, scored: amount };
  const mutation = section({
    tool: z.enum(["stryker", "cargo-mutants"], '"stryker" or "cargo-mutants"'),
    toolVersion: z.catch(text, "unknown"),
    ...figures,
    unviable: z._default(amount, 0),
    timeout: z._default(amount, 0),
    survivors: z._default(z.array(section({ file: text, line: z.catch(amount, 0), what: text }), "a list"), []),
    headSha: text.check(z.regex(/^[\da-f]{7,64}$/, "a commit's hash")),
    when: text,
    // It only explains the figures, so one in another shape is no reason to stop.
    acceptedWeaker: z.catch(z.optional(section({ reason: text, from: section(figures) })), undefined),
  });
  return z.looseObject(
    {
      counts: z.nullish(z.record(text, amount, "a table of counts")),
      spec: z.nullish(section({ obligations: z.record(id, z.unknown(), "a table of obligations") })),
      axioms: z.nullish(
        section({
          headline: z.array(id, "a list of ids"),
          recorded: z._default(z.record(id, names, "a table of lists"), {}),
        }),
      ),
      seams: z.nullish(section({ first_party: z.optional(amount), third_party: z.optional(amount) })),
      mutation: z.nullish(mutation),
    },
    "an object",
  );
}
