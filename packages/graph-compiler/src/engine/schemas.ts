// Looking into a contract's JSON Schema.
import type { JsonSchema } from "../plan.js";
import { fieldOf, isRecord, listOf } from "./json.js";

const DEEPEST_REFERENCE = 32;

/** The schema that `schema` stands for, with a local `$ref` followed. Anything that is no schema object gives `{}`. */
export function resolve(schema: unknown, root: JsonSchema, depth = 0): JsonSchema {
  if (!isRecord(schema)) return {};
  const { $ref: reference, ...rest } = schema;
  if (typeof reference !== "string" || !reference.startsWith("#") || depth > DEEPEST_REFERENCE) return schema;
  const steps = reference
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return { ...resolve(steps.reduce<unknown>(fieldOf, root), root, depth + 1), ...rest };
}

/** The fields that an object schema declares, by name. */
export function fieldsOf(schema: unknown, root: JsonSchema, depth = 0): Map<string, JsonSchema> {
  const { properties, allOf } = resolve(schema, root);
  const inherited =
    depth > DEEPEST_REFERENCE ? [] : listOf(allOf).flatMap((part) => [...fieldsOf(part, root, depth + 1)]);
  const declared = Object.entries(isRecord(properties) ? properties : {});
  return new Map([
    ...inherited,
    ...declared.map(([name, field]): [string, JsonSchema] => [name, resolve(field, root)]),
  ]);
}

/** Empty if it does not say. */
export function typesOf({ type }: JsonSchema): unknown[] {
  return type === undefined ? [] : [type].flat();
}
