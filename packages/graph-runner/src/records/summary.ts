// A run's summary as it is stored. One from the Workflow tool comes from outside, so only its shape is taken on trust.
import * as z from "zod/mini";

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The summary's type is inferred from it.
export function summarySchema() {
  const text = z.string("text");
  const number = z.number("a number");
  const object = <Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$loose> =>
    z.looseObject(shape, "an object");
  const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniOptional<z.ZodMiniArray<Item>> =>
    z.optional(z.array(item, "a list"));
  const byName = <Value extends z.ZodMiniType>(
    value: Value,
  ): z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, Value>> =>
    z.optional(z.record(text, value, "an object"));
  const anything = z.unknown();
  return object({
    campaign: z.string("the campaign's text"),
    outcome: z.optional(text),
    results: byName(anything),
    contracts: byName(text),
    provenance: list(object({ node: text, status: text, detail: z.optional(text), data: byName(anything) })),
    planned: z.optional(number),
    spawned: z.optional(number),
    spent: z.nullish(number),
    estimate: z.optional(object({ total: number })),
    efforts: byName(number),
    ledger: list(
      object({
        key: text,
        node: text,
        wording: z.optional(text),
        evidence: z.optional(text),
        result: z.optional(anything),
      }),
    ),
    blocked: list(anything),
    requests: list(object({ node: text, instructions: text, contract: text, schema: object({}), request: text })),
    waits: list(object({ node: text, check: text, everyMinutes: number, deadline: z.optional(text) })),
    recommendations: byName(anything),
    decisions: byName(anything),
    decisionsImported: byName(text),
    memory: list(anything),
    prove: byName(text),
    basis: byName(text),
    reducers: list(anything),
    /** The mutating nodes that left a branch with the files that it started from. */
    unchanged: list(text),
  });
}

export type StoredSummary = z.infer<ReturnType<typeof summarySchema>>;

/** Every answer, with its node and its contract. A reducer only repeats its source's. */
export function answersIn({
  results = {},
  contracts = {},
  reducers = [],
}: StoredSummary): { node: string; contract: string; answer: unknown }[] {
  return Object.entries(contracts).flatMap(([node, contract]) => {
    const result = Object.hasOwn(results, node) && !reducers.includes(node) ? results[node] : undefined;
    return [result ?? []].flat().map((answer: unknown) => ({ node, contract, answer }));
  });
}

export function rowsWith(
  { provenance = [] }: StoredSummary,
  ...statuses: string[]
): NonNullable<StoredSummary["provenance"]> {
  return provenance.filter(({ status }) => statuses.includes(status));
}
