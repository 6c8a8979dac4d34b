// Whether an answer keeps its contract. A Workflow script can import no validator, so this one has the common keywords.
// The hosts check the others.
import type { JsonSchema } from "../plan.js";
import { fieldOf, isRecord, listOf, own } from "./json.js";
import { resolve, typesOf } from "./schemas.js";

const DEEPEST = 200;

/** Each way in which the answer breaks the contract. None means that it holds. */
export function faultsIn(answer: unknown, contract: string, schemas: Readonly<Record<string, JsonSchema>>): string[] {
  const schema = own(schemas, contract) ?? {};
  const faults = faultsAgainst(answer, schema, schema);
  if (faults.length > 0 || contract !== "DecisionV1") return faults;
  // No schema can say this.
  const tidy = (text: unknown): unknown => (typeof text === "string" ? text.trim() : text);
  const options = listOf(fieldOf(answer, "options")).map((option) => tidy(fieldOf(option, "option")));
  return options.includes(tidy(fieldOf(answer, "chosen"))) ? [] : ["chosen must be the text of one of the options"];
}

export function faultsAgainst(value: unknown, written: unknown, root: JsonSchema, place = "", depth = 0): string[] {
  const subject = place || "the answer";
  if (written === false) return [`${subject} is not allowed`];
  if (depth > DEEPEST) return [`${subject} is nested too deeply`];
  const schema = resolve(written, root);
  const types = typesOf(schema);
  if (types.length > 0 && !types.some((type) => hasType(value, type)))
    return [`${subject} must be of type ${types.join(" or ")}`];

  const inner = (part: unknown, subschema: unknown, at = place): string[] =>
    faultsAgainst(part, subschema, root, at, depth + 1);
  const fits = (subschema: unknown): boolean => inner(value, subschema).length === 0;
  const unmet = [
    ...unmetLimits(value, schema),
    schema.anyOf !== undefined && !listOf(schema.anyOf).some(fits) && "fit one of its alternatives",
    schema.oneOf !== undefined &&
      listOf(schema.oneOf).filter(fits).length !== 1 &&
      "fit exactly one of its alternatives",
    schema.not !== undefined && fits(schema.not) && "not be what it is",
  ];
  const members = isRecord(value) ? Object.entries(value) : [];
  const dotted = (name: unknown): string => `${place && `${place}.`}${String(name)}`;
  const otherwise = schema.patternProperties === undefined ? schema.additionalProperties : true;
  return [
    ...unmet.flatMap((need) => (need ? `${subject} must ${need}` : [])),
    ...(isRecord(value) ? listOf(schema.required) : []).flatMap((name) =>
      fieldOf(value, String(name)) === undefined ? `${dotted(name)} is missing` : [],
    ),
    ...members.flatMap(([name, member]) =>
      member === undefined ? [] : inner(member, fieldOf(schema.properties, name) ?? otherwise, dotted(name)),
    ),
    ...listOf(value).flatMap((item, index) =>
      index < listOf(schema.prefixItems).length ? [] : inner(item, schema.items, `${place}[${index}]`),
    ),
    ...listOf(schema.allOf).flatMap((part) => inner(value, part)),
    ...(schema.if === undefined ? [] : inner(value, fits(schema.if) ? schema.then : schema.else)),
  ];
}

function hasType(value: unknown, type: unknown): boolean {
  if (type === "integer") return Number.isInteger(value);
  if (type === "object") return isRecord(value);
  if (type === "array") return Array.isArray(value);
  return type === "null" ? value === null : typeof value === type;
}

function unmetLimits(value: unknown, schema: JsonSchema): (string | false)[] {
  const allowed = "const" in schema ? [schema.const] : schema.enum === undefined ? undefined : listOf(schema.enum);
  const limit = (keyword: string, isMet: (bound: number) => boolean, need: string): string | false => {
    const bound = schema[keyword];
    return typeof bound === "number" && !isMet(bound) && need.replace("#", String(bound));
  };
  const unmet = [
    allowed !== undefined &&
      !allowed.some((one) => JSON.stringify(one) === JSON.stringify(value)) &&
      `be one of ${JSON.stringify(allowed)}`,
  ];
  if (typeof value === "string") {
    unmet.push(
      // Padding does not count.
      limit("minLength", (bound) => Array.from(value.trim()).length >= bound, "have # or more characters"),
      limit("maxLength", (bound) => Array.from(value).length <= bound, "have at most # characters"),
      typeof schema.pattern === "string" && !new RegExp(schema.pattern, "u").test(value) && `match ${schema.pattern}`,
    );
  } else if (typeof value === "number") {
    unmet.push(
      limit("minimum", (bound) => value >= bound, "be at least #"),
      limit("maximum", (bound) => value <= bound, "be at most #"),
      limit("exclusiveMinimum", (bound) => value > bound, "be above #"),
      limit("exclusiveMaximum", (bound) => value < bound, "be below #"),
    );
  } else if (Array.isArray(value)) {
    unmet.push(
      limit("minItems", (bound) => value.length >= bound, "have # or more items"),
      limit("maxItems", (bound) => value.length <= bound, "have at most # items"),
    );
  }
  return unmet;
}
