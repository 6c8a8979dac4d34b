// The shape of the IR. Each `error` says what is expected. The rules that relate one field to another are in checks/.
import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";

const ID = /^[a-z][a-z0-9-]*$/;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The IR's types are inferred from it.
function build() {
  const optional = z.optional;
  const text = (what = "text that is not blank"): z.ZodMiniString<string> => z.string(what).check(z.regex(/\S/, what));
  const AN_ID = "an id of lower-case letters, digits and hyphens that starts with a letter";
  const id = z.string(AN_ID).check(z.regex(ID, AN_ID));
  const flag = z.boolean("true or false");
  const atLeast = (least: number): z.ZodMiniNumberFormat =>
    z.int(`a whole number, ${least} or more`).check(z.gte(least, `a whole number, ${least} or more`));
  const oneOf = <const Words extends readonly string[]>(...words: Words): z.ZodMiniEnum<z.util.ToEnum<Words[number]>> =>
    z.enum(words, `one of ${words.map((word) => `"${word}"`).join(", ")}`);
  const FIELDS = 'a list of one or more field names, such as ["file", "line"]';
  const fieldNames = z.array(text("a field's name"), FIELDS).check(z.minLength(1, FIELDS));

  const A_MODEL = "a model's name";
  const defaults = {
    effort: optional(oneOf("low", "medium", "high", "xhigh", "max")),
    model: optional(text(A_MODEL)),
    host: optional(text('a host such as "codex"')),
  };
  const binding = { ...defaults, agentType: optional(text("an agent's name")) };

  const node = fields({
    id,
    phase: optional(text()),
    prompt: optional(text()),
    contract: optional(text("a contract's name")),
    role: optional(text("a role's name")),
    ...binding,
    after: optional(text("the id of one earlier node")),
    foreach: optional(text("a list's id")),
    verify: optional(text('a tier such as "panel:3"')),
    verifyOver: optional(text("a field of the contract")),
    expectItems: optional(atLeast(0)),
    mutates: optional(flag),
    independent: optional(flag),
    verifies: optional(text("the id of one earlier node")),
    isolation: optional(z.literal([true, false, "worktree", "measure"], 'true, "worktree" or "measure"')),
    haltWhen: optional(text('a condition such as "exit != 0"')),
    haltReason: optional(text()),
    onRed: optional(oneOf("halt", "drop+log")),
    repeat: optional(fields({ untilDryRounds: atLeast(1), maxRounds: atLeast(1), dedupeBy: fieldNames })),
    reduce: optional(
      fields({
        from: text("the id of one earlier node"),
        over: optional(text("a field of the contract")),
        dedupeBy: optional(fieldNames),
        sortBy: optional(text("a field's name")),
        order: optional(oneOf("asc", "desc")),
        topK: optional(atLeast(1)),
      }),
    ),
    irreversible: optional(flag),
    actor: optional(oneOf("agent", "human", "third-party")),
    release: optional(fields({ instructions: text(), whyNotAgent: text(), proofContract: text("a contract's name") })),
    wake: optional(
      fields({
        check: text("a shell command"),
        everyMinutes: atLeast(1),
        deadline: optional(text('a time such as "2027-03-04T09:00:00Z"')),
      }),
    ),
    decides: optional(id),
    honors: optional(z.array(id, "a list of decision ids")),
    memory: optional(
      fields({
        seed: optional(id),
        emit: optional(id),
        key: optional(fieldNames),
        classBy: optional(z.nullable(fieldNames)),
        priors: optional(z.literal(true, "true, or be left out")),
      }),
    ),
    overlap: optional(flag),
  });

  const ENTRIES = "a list of one or more entries";
  const NODES = "a list of one or more nodes";
  return fields({
    $schema: optional(z.string("a path or URL")),
    version: z.literal(1, "1 (a higher one needs a newer checkrein)"),
    campaign: text(),
    name: optional(text()),
    budget: fields({
      maxNodes: atLeast(1),
      verifyFloorTokens: optional(atLeast(0)),
      nodeFloorTokens: optional(atLeast(0)),
      maxEstimatedTokens: optional(atLeast(1)),
      cacheTtl: optional(oneOf("5m", "1h")),
    }),
    defaults: optional(fields(defaults)),
    roles: optional(z.record(z.string(), fields(binding), "an object of roles by name")),
    lists: optional(
      z.record(id, z.array(z.unknown(), ENTRIES).check(z.minLength(1, ENTRIES)), "an object of lists by id"),
    ),
    requiredArgs: optional(z.array(text("an argument's name"), "a list of names")),
    argDefaults: optional(z.record(z.string(), z.string("text"), "an object of texts by name")),
    imports: optional(z.record(id, text('a run id or "latest"'), "an object of run ids by decision id")),
    treeGuard: optional(flag),
    nodes: z.array(node, NODES).check(z.minLength(1, NODES)),
  });
}

let built: ReturnType<typeof build> | undefined;

export function irSchema(): ReturnType<typeof build> {
  return (built ??= build());
}

export type GraphIr = z.infer<ReturnType<typeof build>>;
export type IrNode = GraphIr["nodes"][number];

/** The IR's JSON Schema, for editors. A valid shape may still break one of the compiler's rules. */
export function irJsonSchema(): object {
  return { ...z.toJSONSchema(irSchema(), { target: "draft-7" }), title: "graph-ir" };
}
