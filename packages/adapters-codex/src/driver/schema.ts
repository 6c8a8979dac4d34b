import { everySubschema, withoutDraft, type Schema } from "@checkrein/adapters-core/driver";

/** Those that every model takes in a strict schema. */
const KEYWORDS = new Set(
  "type enum const title description items properties required additionalProperties anyOf $ref $defs".split(" "),
);

/** Codex hands a schema to the API as a strict one. Undefined if the API might refuse this one. */
export function strictSchema(outputSchema: object): Schema | undefined {
  const schema = withoutDraft(outputSchema);
  return schema.type === "object" && !schema.anyOf && everySubschema(schema, KEYWORDS, isStrict) ? schema : undefined;
}

function isStrict(schema: Schema): boolean {
  if ("$ref" in schema) return Object.keys(schema).length === 1;
  const types = [schema.type ?? []].flat();
  const properties = Object.entries(schema.properties ?? {});
  const required = [schema.required].flat();
  const isClosed =
    "properties" in schema &&
    schema.additionalProperties === false &&
    properties.every(([name, value]) => required.includes(name) && typeof value === "object");
  const hasItems = typeof schema.items === "object" && !Array.isArray(schema.items);
  return (
    (types.length > 0 || "anyOf" in schema) &&
    (isClosed || !types.includes("object")) &&
    (hasItems || !types.includes("array"))
  );
}
