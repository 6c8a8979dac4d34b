import { faultsAgainst, faultsIn } from "@checkrein/graph-compiler/engine";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DECISION, campaign, node, planOf } from "./campaigns.js";

const small = fc.integer({ min: 0, max: 3 });
const name = fc.constantFrom("a", "b", "c");
const { value, schema } = fc.letrec<{ value: unknown; schema: Record<string, unknown> }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    small,
    fc.constantFrom(null, true, 1.5, "", "a", "bb"),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(name, tie("value"), { noNullPrototype: true }),
  ),
  schema: fc.oneof(
    { maxDepth: 2 },
    fc.record(
      {
        type: fc.constantFrom("string", "integer", "number", "boolean", "null", ["string", "null"]),
        minLength: small,
        maxLength: small,
        minimum: small,
        exclusiveMaximum: small,
        pattern: fc.constant("^b"),
        enum: fc.constant([1, "a", null]),
      },
      { requiredKeys: [] },
    ),
    fc.record({ items: tie("schema"), minItems: small, maxItems: small }, { requiredKeys: [] }),
    fc.record(
      {
        properties: fc.dictionary(name, tie("schema")),
        required: fc.uniqueArray(name),
        additionalProperties: fc.boolean(),
      },
      { requiredKeys: [] },
    ),
    fc.dictionary(fc.constantFrom("anyOf", "oneOf", "allOf"), fc.array(tie("schema"), { minLength: 1, maxLength: 2 })),
    fc.dictionary(fc.constantFrom("not", "if", "then", "else"), tie("schema")),
  ),
}));

it("judges answers as Ajv does", () => {
  const ajv = new Ajv({ strict: false });
  fc.assert(
    fc.property(schema, fc.array(value, { minLength: 10 }), (rules, answers) => {
      const isValid = ajv.compile(rules);
      for (const answer of answers) expect(faultsAgainst(answer, rules, rules).length === 0).toBe(isValid(answer));
    }),
    { seed: 11, numRuns: 300 },
  );
});

it.each([
  [{}, []],
  [{ chosen: "redis" }, ["chosen must be the text of one of the options"]],
  [{ question: " ".repeat(40) }, ["question must have 15 or more characters"]],
  [{ reversible: undefined }, ["reversible is missing"]],
])("holds a decision with %j to its contract", (change, faults) => {
  const { schemas } = planOf(campaign([node("a", { contract: "DecisionV1" })]));
  expect(faultsIn({ ...DECISION, ...change }, "DecisionV1", schemas)).toEqual(faults);
});
