// Holds one value to one schema.
import { clip, count, listSome } from "@checkrein/contracts";
import type { Bound, Schema, Shape } from "../blueprint/schema.js";
import type { PlutusData } from "../plutus-data.js";

interface Mismatch {
  result: "refused" | "unchecked";
  /** From the value down, as in `.owner[0]`. */
  path: string;
  problem: string;
  /** Set if the value is of another kind or index altogether, and so does not claim to be this alternative. */
  wanted?: string[];
}

export type Match = { result: "conforms"; opaqueFields: number } | Mismatch;

type Part = [step: string, data: PlutusData, schema: Schema];

const BOUNDS: Record<Bound, [words: string, holds: (amount: bigint, limit: bigint) => boolean]> = {
  minimum: ["at least", (amount, limit) => amount >= limit],
  minLength: ["at least", (amount, limit) => amount >= limit],
  minItems: ["at least", (amount, limit) => amount >= limit],
  maximum: ["at most", (amount, limit) => amount <= limit],
  maxLength: ["at most", (amount, limit) => amount <= limit],
  maxItems: ["at most", (amount, limit) => amount <= limit],
  exclusiveMinimum: ["more than", (amount, limit) => amount > limit],
  exclusiveMaximum: ["less than", (amount, limit) => amount < limit],
  multipleOf: ["a multiple of", (amount, limit) => amount % limit === 0n],
};

const KINDS = { integer: "an integer", bytes: "bytes", list: "a list", map: "a map" };
const UNITS = { bytes: "byte", list: "item", map: "pair", constructor: "field" };

/** Each pair of a part and a schema is judged once, so that alternatives within alternatives cannot multiply. */
export class Matcher {
  readonly #known = new Map<Schema, Map<PlutusData, Match>>();

  match(data: PlutusData, schema: Schema): Match {
    const known = this.#known.get(schema) ?? new Map<PlutusData, Match>();
    this.#known.set(schema, known);
    const match = known.get(data) ?? this.#judge(data, schema);
    known.set(data, match);
    return match;
  }

  #judge(data: PlutusData, { title, shape, allOf, anyOf, oneOf, not, unreadable }: Schema): Match {
    const against = (schema: Schema): Match => this.match(data, schema);
    const matches = allOf.map(against);
    if (shape) matches.push(this.#shape(data, shape, title));
    if (anyOf) matches.push(bestOf(anyOf.map(against), data));
    if (oneOf) matches.push(onlyOneOf(oneOf.map(against), data));
    if (not) matches.push(opposite(against(not), data));
    if (unreadable) matches.push({ result: "unchecked", path: "", problem: `${unreadable} cannot be read` });
    // One schema that looks into a part is enough to see it.
    return worstOf(matches) ?? conforms(matches.length === 0 ? 1 : fewestOpaque(matches));
  }

  #shape(data: PlutusData, shape: Shape, title: string | undefined): Match {
    const parts = partsOf(data, shape);
    if (!parts) {
      const name = title === undefined ? "" : ` (${title})`;
      const wanted = [
        shape.kind === "constructor" ? `constructor ${shape.indexes.join(" or ")}${name}` : KINDS[shape.kind],
      ];
      return { ...refused(wanted.join(), describe(data)), wanted };
    }
    const fault = faultIn(data, shape);
    if (fault) return fault;
    const matches = parts.map(([step, part, schema]): Match => {
      const match = this.match(part, schema);
      return match.result === "conforms" ? match : { ...match, path: step + match.path, wanted: undefined };
    });
    return worstOf(matches) ?? conforms(matches.reduce((sum, match) => sum + opaqueIn(match), 0));
  }
}

/** Undefined if the value is of another kind or index. */
function partsOf(data: PlutusData, shape: Shape): Part[] | undefined {
  const paired = (items: PlutusData[], schemas: Schema | Schema[]): Part[] =>
    items.flatMap((item, at): Part[] => {
      const schema = Array.isArray(schemas) ? schemas[at] : schemas;
      const name = data.kind === "constructor" ? schema?.title : undefined;
      return schema ? [[name === undefined ? `[${at}]` : `.${name}`, item, schema]] : [];
    });
  if (data.kind === "list" && shape.kind === "list") return paired(data.items, shape.items);
  if (data.kind === "constructor" && shape.kind === "constructor")
    return shape.indexes.includes(data.index) ? paired(data.fields, shape.fields) : undefined;
  if (data.kind === "map" && shape.kind === "map") {
    return data.entries.flatMap(([key, value], at): Part[] => [
      [`[${at}].key`, key, shape.keys],
      [`[${at}].value`, value, shape.values],
    ]);
  }
  return data.kind === shape.kind ? [] : undefined;
}

/** What is wrong with a value of the right kind, its parts aside. */
function faultIn(data: PlutusData, shape: Shape): Mismatch | undefined {
  const size = sizeOf(data);
  const amount = (number: bigint | number): string =>
    data.kind === "integer" ? digitsOf(BigInt(number)) : count(Number(number), UNITS[data.kind]);
  const fixed = shape.kind === "constructor" ? shape.fields : shape.kind === "list" ? shape.items : undefined;
  if (Array.isArray(fixed) && BigInt(fixed.length) !== size) return refused(amount(fixed.length), amount(size));
  for (const [bound, limit] of shape.bounds) {
    const [words, holds] = BOUNDS[bound];
    if (!holds(size, limit)) return refused(`${words} ${amount(limit)}`, amount(size));
  }
  if (data.kind === "bytes" && shape.kind === "bytes" && shape.allowed?.includes(data.hex) === false)
    return refused(`one of ${listSome(shape.allowed.map((hex) => `#${hex}`))}`, describe(data));
  if (data.kind === "list" && shape.kind === "list" && shape.isUnique) {
    const seen = new Set<string>();
    const repeated = data.items.find((item) => seen.size === seen.add(keyOf(item)).size);
    if (repeated) return refused("unique items", `${describe(repeated)} twice`);
  }
  return undefined;
}

/** What bounds apply to. */
function sizeOf(data: PlutusData): bigint {
  if (data.kind === "integer") return data.value;
  if (data.kind === "bytes") return BigInt(data.hex.length / 2);
  return BigInt((data.kind === "list" ? data.items : data.kind === "map" ? data.entries : data.fields).length);
}

/** A pass, or else the failure of the alternative that the value claims to be. */
export function bestOf(matches: Match[], data: PlutusData): Match {
  const failures = matches.filter((match) => match.result !== "conforms");
  if (failures.length < matches.length) return conforms(fewestOpaque(matches));
  const claimed = failures.find(({ result }) => result === "unchecked") ?? failures.find(({ wanted }) => !wanted);
  if (claimed) return claimed;
  const wanted = [...new Set(failures.flatMap((failure) => failure.wanted ?? []))];
  const choices = wanted.length > 8 ? `one of ${listSome(wanted, 8)}` : wanted.join(" or ");
  return { ...refused(choices || "nothing", describe(data)), wanted };
}

function onlyOneOf(matches: Match[], data: PlutusData): Match {
  const passes = matches.filter(({ result }) => result === "conforms").length;
  if (passes > 1) return refused("exactly one alternative of oneOf", `${describe(data)}, which fits ${passes}`);
  return matches.find(({ result }) => result === "unchecked") ?? bestOf(matches, data);
}

function opposite(match: Match, data: PlutusData): Match {
  if (match.result === "conforms") return refused('a value that "not" does not rule out', describe(data));
  return match.result === "refused" ? conforms(1) : match;
}

function worstOf(matches: Match[]): Match | undefined {
  return matches.find(({ result }) => result === "refused") ?? matches.find(({ result }) => result === "unchecked");
}

function opaqueIn(match: Match): number {
  return match.result === "conforms" ? match.opaqueFields : Infinity;
}

function fewestOpaque(matches: Match[]): number {
  return matches.reduce((fewest, match) => Math.min(fewest, opaqueIn(match)), Infinity);
}

function conforms(opaqueFields: number): Match {
  return { result: "conforms", opaqueFields };
}

function refused(wanted: string, found: string): Mismatch {
  return { result: "refused", path: "", problem: `wanted ${wanted}, found ${found}` };
}

function describe(data: PlutusData): string {
  if (data.kind === "integer") return digitsOf(data.value);
  if (data.kind === "bytes") return `bytes #${clip(data.hex.slice(0, 66), 65)}`;
  const size = count(Number(sizeOf(data)), UNITS[data.kind]);
  return data.kind === "constructor" ? `constructor ${data.index} with ${size}` : `${KINDS[data.kind]} of ${size}`;
}

function digitsOf(value: bigint): string {
  return BigInt.asIntN(256, value) === value ? String(value) : "an integer of 256 bits or more";
}

/** The same for equal values, however they were encoded. */
function keyOf(data: PlutusData): string {
  return JSON.stringify(data, (_, value: unknown) => (typeof value === "bigint" ? value.toString(16) : value));
}
