import { everySubschema, fitsInArgument, withoutDraft } from "@checkrein/adapters-core/driver";

/** Those that mean the same in every draft. Claude Code knows only draft 7, and will not start on any other keyword. */
const KEYWORDS = new Set(
  `type enum const title description default examples format pattern minLength maxLength minimum maximum
  exclusiveMinimum exclusiveMaximum multipleOf items minItems maxItems uniqueItems properties required
  additionalProperties minProperties maxProperties anyOf allOf oneOf not if then else $ref $defs definitions $comment`.split(
    /\s+/,
  ),
);

/** The schema becomes a tool's input, which the API wants to be a plain object. */
const REFUSED_AT_ROOT = ["anyOf", "allOf", "oneOf"];

/** The value for `--json-schema`, or undefined if Claude Code cannot take this schema. */
export function schemaArgument(outputSchema: object): string | undefined {
  const schema = withoutDraft(outputSchema);
  const text = JSON.stringify(schema);
  const isPlainObject = schema.type === "object" && !REFUSED_AT_ROOT.some((keyword) => keyword in schema);
  return isPlainObject && everySubschema(schema, KEYWORDS, () => true) && fitsInArgument(text) ? text : undefined;
}
