// Telling an agent what shape its answer must have.

export type Schema = Readonly<Record<string, unknown>>;

const HOLDS_SCHEMAS = ["items", "additionalProperties", "anyOf", "allOf", "oneOf", "not", "if", "then", "else"];
const HOLDS_NAMED_SCHEMAS = ["properties", "$defs", "definitions"];

/** For a host that cannot take this schema itself. */
export function promptWithSchema(prompt: string, schema: object): string {
  return `${prompt}\n\nYour last message must be nothing but JSON that is valid under this JSON Schema:\n\n${JSON.stringify(schema)}`;
}

/** Hosts refuse the name of a draft that they do not know, even where the schema means the same in theirs. */
export function withoutDraft(schema: object): Schema {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => keyword !== "$schema"));
}

/** Whether a schema and all those inside it use only `keywords`, and pass `test`. */
export function everySubschema(
  schema: unknown,
  keywords: ReadonlySet<string>,
  test: (schema: Schema) => boolean,
): boolean {
  if (typeof schema !== "object" || schema === null) return true;
  const node = schema as Schema;
  const inner = [
    ...HOLDS_SCHEMAS.flatMap((keyword) => node[keyword]),
    ...HOLDS_NAMED_SCHEMAS.flatMap((keyword): unknown[] => Object.values(node[keyword] ?? {})),
  ];
  return (
    Object.keys(node).every((keyword) => keywords.has(keyword)) &&
    test(node) &&
    inner.every((one) => everySubschema(one, keywords, test))
  );
}
