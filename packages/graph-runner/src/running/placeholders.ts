// An answer that keeps a contract and says nothing, for a dry run.
import type { Halt, JsonSchema } from "@checkrein/graph-compiler";
import { fieldsOf, holds, isRecord, listOf, resolveSchema, typesOf } from "@checkrein/graph-compiler/engine";

const DEEPEST = 8;

interface Wishes {
  /** Makes its texts differ from another answer's. */
  label: string;
  /** The list that should have items, and how many. */
  list?: { field: string; length: number };
  /** A condition that it should not meet. */
  halt?: Halt;
}

export function placeholderFor(schema: JsonSchema, contract: string, { label, list, halt }: Wishes): unknown {
  const answer = sample(schema, schema, label, 0);
  if (!isRecord(answer)) return answer;
  const fields = fieldsOf(schema, schema);
  if (list)
    answer[list.field] = Array.from({ length: list.length }, (_, index) =>
      sample(fields.get(list.field)?.items, schema, `${label} item ${index}`, 1),
    );
  const [option] = listOf(answer.options);
  if (contract === "DecisionV1" && isRecord(option)) answer.chosen = option.option;
  if (halt && holds(halt, answer)) {
    const { field, value } = halt;
    const near = typeof value === "number" ? [value, value + 1, value - 1] : [value, `${String(answer[field])}~`];
    const choices = fields.get(field)?.enum === undefined ? near : listOf(fields.get(field)?.enum);
    answer[field] = choices.find((choice) => !holds(halt, { [field]: choice })) ?? answer[field];
  }
  return answer;
}

function sample(written: unknown, root: JsonSchema, label: string, depth: number): unknown {
  const schema = resolveSchema(written, root);
  const number = (keyword: string): number | undefined =>
    typeof schema[keyword] === "number" ? schema[keyword] : undefined;
  const given = [schema.const, listOf(schema.enum)[0], schema.default, listOf(schema.examples)[0]].find(
    (value) => value !== undefined,
  );
  const [alternative] = listOf(schema.anyOf ?? schema.oneOf);
  if (given !== undefined || depth > DEEPEST) return structuredClone(given ?? null);
  if (alternative !== undefined && schema.type === undefined) return sample(alternative, root, label, depth + 1);

  const fields = fieldsOf(schema, root);
  switch (typesOf(schema)[0] ?? (fields.size > 0 ? "object" : "string")) {
    case "object":
      return Object.fromEntries([...fields].map(([name, field]) => [name, sample(field, root, label, depth + 1)]));
    case "array":
      return Array.from({ length: number("minItems") ?? Math.min(1, number("maxItems") ?? 1) }, (_, index) =>
        sample(schema.items, root, `${label} ${index}`, depth + 1),
      );
    case "string":
      return `placeholder for ${label}`.padEnd(number("minLength") ?? 0, ".").slice(0, number("maxLength"));
    case "boolean":
      return false;
    case "null":
      return null;
    default:
      return number("minimum") ?? (number("exclusiveMinimum") ?? -1) + 1;
  }
}
