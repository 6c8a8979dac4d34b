// What agents hand back, as versioned schemas. Each `error` says what is expected, as in "a whole number".
import * as z from "zod/mini";
import { quotePath } from "./text.js";

/** Padding does not count towards the length. */
function text(shortest = 0): z.ZodMiniString<string> {
  if (shortest === 0) return z.string("text");
  const expected = shortest === 1 ? "text that is not blank" : `text of ${shortest} characters or more`;
  return z.string(expected).check(
    z.refine((value) => Array.from(value.trim()).length >= shortest, expected),
    z.meta({ minLength: shortest }),
  );
}

function list<Item extends z.ZodMiniType>(item: Item, fewest = 0): z.ZodMiniArray<Item> {
  const expected = fewest === 0 ? "a list" : `a list of ${fewest} or more`;
  return fewest === 0 ? z.array(item, expected) : z.array(item, expected).check(z.minLength(fewest, expected));
}

function oneOf<const Words extends readonly string[]>(...words: Words): z.ZodMiniEnum<z.util.ToEnum<Words[number]>> {
  return z.enum(words, `one of ${words.join(", ")}`);
}

/** Extra fields are kept. */
function record<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$loose> {
  return z.looseObject(shape, "an object");
}

function about<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  return schema.check(z.describe(description));
}

const integer = (): z.ZodMiniNumberFormat => z.int("a whole number");
const flag = (): z.ZodMiniBoolean => z.boolean("true or false");
const severity = oneOf("CRITICAL", "HIGH", "MEDIUM", "LOW");

/** Defects found in a review. An empty list is a valid answer. */
export const FindingsV1 = record({
  findings: list(
    record({
      file: text(1),
      line: integer(),
      claim: text(20),
      failure_path: about("The input or the sequence that makes it fail.", text(20)),
      severity,
      defectClass: z.optional(about("The kind of defect, not its place.", text())),
    }),
  ),
});

/** A refuter's answer about one claim. */
export const VerdictV1 = record({ refuted: flag(), reason: text(10) });

/** One run of the checks, as an agent reports it. */
export const HarnessCheckV1 = record({
  exit: integer(),
  command: text(1),
  tail: about("The last lines of output.", text()),
});

/** A design, before any code. */
export const DesignV1 = record({
  summary: text(20),
  plan: list(text(10), 1),
  files: list(text()),
  risks: list(text(10), 1),
});

/** One implemented slice. Its `harnessExit` is self-reported, so it is never a gate. */
export const SliceV1 = record({
  branch: text(1),
  diffSummary: text(20),
  testsAdded: list(text()),
  harnessCommand: text(1),
  harnessExit: integer(),
  evidence: list(text(10), 1),
});

/** An adversarial review. */
export const RedTeamV1 = record({
  verdict: oneOf("SHIP", "BLOCK"),
  findings: list(record({ severity, finding: text(), exploit_path: text(), minimal_fix: text() })),
});

/** Whether verification got weaker while it stayed green. */
export const ProofV1 = record({
  verdict: about(
    "UNPROVEN: no checker ran. NOT-APPLICABLE: there is nothing to prove.",
    oneOf("SOUND", "WEAKENED", "UNPROVEN", "NOT-APPLICABLE"),
  ),
  surface: about("What was reviewed. Empty only for NOT-APPLICABLE.", list(text(1))),
  checker: z.optional(text()),
  findings: list(record({ severity, finding: text(1), why_checker_passes: text(1), minimal_fix: text(1) })),
}).check(
  z.refine(({ verdict, surface }) => verdict === "NOT-APPLICABLE" || surface.length > 0, {
    path: ["surface"],
    error: "a list of 1 or more, unless the verdict is NOT-APPLICABLE",
  }),
  z.meta({
    if: { properties: { verdict: { const: "NOT-APPLICABLE" } } },
    else: { properties: { surface: { type: "array", minItems: 1 } } },
  }),
);

const choice = z.object({ chosen: z.string(), options: z.array(z.object({ option: z.string() })) });

/** A choice between real options, each with the strongest case against it. */
export const DecisionV1 = record({
  question: text(15),
  options: list(record({ option: text(1), argued_by: text(1), strongest_objection: text(20) }), 2),
  chosen: about("Exactly the text of one option.", text(1)),
  rationale: text(40),
  overturned_prior: flag(),
  frozen_by: about('The step that makes it final, or "none".', text()),
  reversible: flag(),
  evidence: list(text()),
}).check(
  z.refine(({ chosen, options }) => options.some(({ option }) => option.trim() === chosen.trim()), {
    path: ["chosen"],
    error: "the text of one of the options",
    // Also beside other faults, so that all can be mended at once.
    when: ({ value }) => choice.safeParse(value).success,
  }),
);

/** A lesson that a campaign filed. */
export const LessonV1 = record({
  tag: text(1),
  dedupeKey: text(1),
  claim: text(20),
  status: oneOf("surviving", "killed", "superseded"),
  node: text(1),
  provenance: record({ runId: text(1) }),
  objection: z.optional(text()),
  establishedWhen: z.optional(text()),
  supersededBy: z.optional(text()),
  classKey: z.optional(text()),
  firstSeen: z.optional(text()),
  kills: z.optional(integer()),
  arrivals: z.optional(integer()),
  classArrivals: z.optional(integer()),
});

/** A claim about one run of a check, which cites its attestation. It takes no other field. */
export const ExecutionV1 = z.strictObject(
  {
    gate: about("A check's name, not a command.", text(1)),
    exit: integer(),
    attestId: text(1),
    logSha256: z.optional(text()),
  },
  "an object with only gate, exit, attestId and logSha256",
);

/** Where a working tree stands. */
export const TreeCheckV1 = record({ head: text(1), porcelain: text() });

export type FindingsV1 = z.infer<typeof FindingsV1>;
export type VerdictV1 = z.infer<typeof VerdictV1>;
export type HarnessCheckV1 = z.infer<typeof HarnessCheckV1>;
export type DesignV1 = z.infer<typeof DesignV1>;
export type SliceV1 = z.infer<typeof SliceV1>;
export type RedTeamV1 = z.infer<typeof RedTeamV1>;
export type ProofV1 = z.infer<typeof ProofV1>;
export type DecisionV1 = z.infer<typeof DecisionV1>;
export type LessonV1 = z.infer<typeof LessonV1>;
export type ExecutionV1 = z.infer<typeof ExecutionV1>;
export type TreeCheckV1 = z.infer<typeof TreeCheckV1>;

/** Every contract, by its name. */
export const CONTRACTS = {
  FindingsV1,
  VerdictV1,
  HarnessCheckV1,
  DesignV1,
  SliceV1,
  RedTeamV1,
  ProofV1,
  DecisionV1,
  LessonV1,
  ExecutionV1,
  TreeCheckV1,
};

export type ContractName = keyof typeof CONTRACTS;

/** In draft 7, with the name as its `$id`. It cannot say that padding does not count, or that `chosen` is an option. */
export function contractJsonSchema(name: ContractName): object {
  return { ...z.toJSONSchema(CONTRACTS[name], { target: "draft-7" }), $id: name };
}

/** Every way in which a value breaks a contract, as sentences. None means that it holds. */
export function contractFaults(name: ContractName, value: unknown): string[] {
  const issues = CONTRACTS[name].safeParse(value, { reportInput: true }).error?.issues ?? [];
  return issues.map(({ path, input, message }) => {
    const subject = path.length === 0 ? `A ${name}` : quotePath(path);
    return `${subject} ${input === undefined && path.length > 0 ? "is missing. It must" : "must"} be ${message}.`;
  });
}
