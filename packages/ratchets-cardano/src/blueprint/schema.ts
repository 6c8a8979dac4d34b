// CIP-57's schemas, as a graph in which references are resolved.
import { JsonObject, type Json } from "./json.js";

const BOUNDS = {
  integer: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  bytes: ["minLength", "maxLength"],
  many: ["minItems", "maxItems"],
} as const;

export type Bound = (typeof BOUNDS)[keyof typeof BOUNDS][number];

export type Shape = { bounds: [Bound, bigint][] } & (
  | { kind: "integer" }
  | { kind: "bytes"; allowed?: string[] }
  | { kind: "list"; items: Schema | Schema[]; isUnique: boolean }
  | { kind: "map"; keys: Schema; values: Schema }
  | { kind: "constructor"; indexes: bigint[]; fields: Schema[] }
);

/** A value must meet every part that is set. */
export interface Schema {
  title?: string;
  shape?: Shape;
  /** What a `$ref` names is among these. */
  allOf: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  /** A type or keyword that cannot be read, so that no value is known to conform. */
  unreadable?: string;
  /** What is wrong with its `$ref`, which is then not followed. */
  broken?: string;
}

const ANNOTATIONS = ["title", "description", "$comment", "$schema", "$id", "examples", "default", "deprecated"];
const PREFIX = "#/definitions/";

/** The schemas of one blueprint. */
export class Schemas {
  /** Every dangling or self-looping reference that was read. */
  readonly brokenReferences = new Set<string>();
  readonly #definitions: Map<string, Schema>;

  constructor(definitions: ReadonlyMap<string, Json>) {
    this.#definitions = new Map([...definitions.keys()].map((name) => [name, { allOf: [] }]));
    for (const [name, schema] of this.#definitions) Object.assign(schema, this.read(definitions.get(name)));
    this.#cutLoops();
  }

  /** A missing schema accepts anything. */
  read(json: Json = new JsonObject()): Schema {
    if (!(json instanceof JsonObject)) return { allOf: [], unreadable: "a schema that is not an object" };
    const keywords = new Keywords(json);
    const title = json.get("title");
    const schema: Schema = {
      title: typeof title === "string" ? title : undefined,
      shape: this.#shape(keywords),
      allOf: this.#several(keywords, "allOf") ?? [],
      anyOf: this.#several(keywords, "anyOf"),
      oneOf: this.#several(keywords, "oneOf"),
      not: json.has("not") ? this.read(keywords.take("not")) : undefined,
    };
    const reference = keywords.take("$ref", (value) => typeof value === "string");
    if (reference !== undefined) {
      const target = this.#definition(reference);
      if (target) schema.allOf.push(target);
      else this.#break(schema, `${reference} is not defined`);
    }
    return Object.assign(schema, { unreadable: keywords.unreadable() });
  }

  #several(keywords: Keywords, name: string): Schema[] | undefined {
    return keywords.take(name, (value) => Array.isArray(value))?.map((each) => this.read(each));
  }

  #shape(keywords: Keywords): Shape | undefined {
    const type = keywords.take("dataType", (value) => typeof value === "string");
    const one = (name: string): Schema => this.read(keywords.take(name));
    switch (type) {
      case undefined:
        return undefined;
      case "integer":
      case "#integer":
        return { kind: "integer", bounds: keywords.bounds(BOUNDS.integer) };
      case "bytes":
      case "#bytes":
      case "#string": {
        const allowed = keywords.take("enum", isHexList)?.map((hex) => hex.toLowerCase());
        return { kind: "bytes", bounds: keywords.bounds(BOUNDS.bytes), allowed };
      }
      case "list":
      case "#list": {
        const given = keywords.take("items");
        const items = Array.isArray(given) ? given.map((each) => this.read(each)) : this.read(given);
        const isUnique = keywords.take("uniqueItems", (value) => typeof value === "boolean") ?? false;
        return { kind: "list", bounds: keywords.bounds(BOUNDS.many), items, isUnique };
      }
      case "#pair":
        return { kind: "list", bounds: [], items: [one("left"), one("right")], isUnique: false };
      case "map":
        return { kind: "map", bounds: keywords.bounds(BOUNDS.many), keys: one("keys"), values: one("values") };
      case "#unit":
      case "#boolean":
        return { kind: "constructor", bounds: [], indexes: type === "#unit" ? [0n] : [0n, 1n], fields: [] };
      case "constructor": {
        const index = keywords.take("index", (value) => typeof value === "bigint");
        const fields = this.#several(keywords, "fields");
        if (index !== undefined && fields) return { kind: "constructor", bounds: [], indexes: [index], fields };
        keywords.fault ??= 'a constructor without "index" or "fields"';
        return undefined;
      }
      default:
        keywords.fault ??= `the type "${type}"`;
        return undefined;
    }
  }

  #definition(reference: string): Schema | undefined {
    if (!reference.startsWith(PREFIX)) return undefined;
    const named = (pointer: string): Schema | undefined =>
      this.#definitions.get(pointer.replaceAll("~1", "/").replaceAll("~0", "~"));
    const pointer = reference.slice(PREFIX.length);
    const unescape = (run: string): string => Buffer.from(run.replaceAll("%", ""), "hex").toString();
    return named(pointer) ?? named(pointer.replace(/(%[\da-f]{2})+/gi, unescape));
  }

  #break(schema: Schema, problem: string): void {
    schema.broken = problem;
    this.brokenReferences.add(problem);
  }

  /** A type may hold itself in a field. One that comes back to itself with no step into the value says nothing. */
  #cutLoops(): void {
    const names = new Map([...this.#definitions].map(([name, schema]) => [schema, name]));
    const [open, closed] = [new Set<Schema>(), new Set<Schema>()];
    const stack = [...names.keys()].reverse().map((schema) => ({ schema, isLeaving: false }));
    for (let step = stack.pop(); step; step = stack.pop()) {
      const { schema, isLeaving } = step;
      if (isLeaving) closed.add(schema);
      else if (closed.has(schema)) continue;
      else if (open.has(schema)) this.#break(schema, `${PREFIX}${names.get(schema) ?? ""} refers to itself`);
      else {
        open.add(schema);
        stack.push({ schema, isLeaving: true });
        for (const inner of appliedBy(schema)) stack.push({ schema: inner, isLeaving: false });
      }
    }
  }
}

/** Hands out a schema's keywords, and remembers which could not be used. */
class Keywords {
  fault: string | undefined;
  readonly #left: Map<string, Json>;

  constructor(json: JsonObject) {
    this.#left = new Map([...json].filter(([name]) => !ANNOTATIONS.includes(name)));
  }

  take<Value extends Json = Json>(name: string, isValid?: (value: Json) => value is Value): Value | undefined {
    const value = this.#left.get(name);
    this.#left.delete(name);
    if (value === undefined || !isValid || isValid(value)) return value as Value | undefined;
    this.fault ??= `the value of "${name}"`;
    return undefined;
  }

  bounds(names: readonly Bound[]): [Bound, bigint][] {
    return names.flatMap((name): [Bound, bigint][] => {
      const isValid = (value: Json): value is bigint =>
        typeof value === "bigint" && (name !== "multipleOf" || value > 0n);
      const limit = this.take(name, isValid);
      return limit === undefined ? [] : [[name, limit]];
    });
  }

  unreadable(): string | undefined {
    const [unknown] = this.#left.keys();
    return this.fault ?? (unknown === undefined ? undefined : `the keyword "${unknown}"`);
  }
}

function isHexList(value: Json): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === "string" && /^([\da-f]{2})*$/i.test(each));
}

/** The schemas that apply to the same value. */
function appliedBy({ allOf, anyOf = [], oneOf = [], not }: Schema): Schema[] {
  return [...allOf, ...anyOf, ...oneOf, ...(not ? [not] : [])];
}

/** The schemas that apply to a value's parts. */
function partsOf({ shape }: Schema): Schema[] {
  if (shape?.kind === "list") return [shape.items].flat();
  if (shape?.kind === "map") return [shape.keys, shape.values];
  return shape?.kind === "constructor" ? shape.fields : [];
}

/** A schema and all that it leads to. */
export function reachableFrom(schema: Schema): Schema[] {
  const found = new Set([schema]);
  for (const each of found) for (const inner of [...appliedBy(each), ...partsOf(each)]) found.add(inner);
  return [...found];
}

/** Whether it accepts every value, as Aiken's `Data` does. */
export function isOpaque(schema: Schema, known = new Map<Schema, boolean>()): boolean {
  const { shape, not, unreadable, broken, allOf, anyOf, oneOf } = schema;
  const check = (inner: Schema): boolean => isOpaque(inner, known);
  const result =
    known.get(schema) ??
    ([shape, not, unreadable, broken].every((part) => part === undefined) &&
      allOf.every(check) &&
      (anyOf?.some(check) ?? true) &&
      (!oneOf || (oneOf.length === 1 && oneOf.every(check))));
  known.set(schema, result);
  return result;
}
