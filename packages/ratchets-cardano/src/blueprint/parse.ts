// A plutus.json (CIP-57).
import { CheckreinError } from "@checkrein/contracts";
import { faultAt, type SourceFile } from "@checkrein/contracts/schema";
import { JsonObject, parseExactJson, type Json } from "./json.js";
import { Schemas, isOpaque, reachableFrom, type Schema } from "./schema.js";

export const PURPOSES = ["datum", "redeemer"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** One form of a datum or redeemer. */
export interface Argument {
  schema: Schema;
  /** Such as `spend` or `mint`. Empty means any. */
  scriptPurposes: string[];
}

export interface Validator extends Record<Purpose, Argument[]> {
  title: string;
  line: number;
  /** In lower case. */
  compiledCode?: string;
  hasParameters: boolean;
}

export interface Blueprint {
  file: string;
  validators: Validator[];
  /** The dangling and self-looping references, wherever they are. */
  brokenReferences: string[];
}

export interface ArgumentStatus {
  status: "typed" | "opaque" | "absent" | "broken";
  /** What is broken, or what a typed schema leaves unchecked. */
  detail?: string;
}

/** Undefined for JSON that is no blueprint at all. A malformed blueprint throws. */
export function parseBlueprint(file: SourceFile): Blueprint | undefined {
  return unlessTooDeep(file.name, () => {
    const root = parseExactJson(file);
    return root instanceof JsonObject && (root.has("validators") || root.has("preamble"))
      ? readBlueprint(file, root)
      : undefined;
  });
}

function readBlueprint(file: SourceFile, root: JsonObject): Blueprint {
  const fault = ({ offset }: JsonObject, problem: string): CheckreinError =>
    faultAt(file, offset, `${problem} Build the blueprint again.`);
  const [entries, definitions = new JsonObject()] = [root.get("validators"), root.get("definitions")];
  if (!Array.isArray(entries)) throw fault(root, '"validators" must be a list.');
  if (!(definitions instanceof JsonObject)) throw fault(root, '"definitions" must be an object.');

  const schemas = new Schemas(definitions);
  let [line, counted] = [1, 0];
  const validators = entries.map((entry): Validator => {
    if (!(entry instanceof JsonObject)) throw fault(root, "each validator must be an object.");
    const [title, code, parameters] = ["title", "compiledCode", "parameters"].map((key) => entry.get(key));
    if (typeof title !== "string") throw fault(entry, 'this validator has no "title".');
    if (code !== undefined && (typeof code !== "string" || code.length % 2 === 1 || /[^\da-f]/i.test(code)))
      throw fault(entry, `the "compiledCode" of ${title} must be whole bytes in hex.`);
    line += file.text.slice(counted, entry.offset).split("\n").length - 1;
    counted = entry.offset;
    return {
      title,
      line,
      compiledCode: code?.toLowerCase(),
      hasParameters: Array.isArray(parameters) && parameters.flatMap((each) => formsOf(each, schemas)).length > 0,
      datum: formsOf(entry.get("datum"), schemas),
      redeemer: formsOf(entry.get("redeemer"), schemas),
    };
  });
  return { file: file.name, validators, brokenReferences: [...schemas.brokenReferences] };
}

function formsOf(argument: Json | undefined, schemas: Schemas): Argument[] {
  if (argument === undefined || argument === null) return [];
  if (!(argument instanceof JsonObject)) return [{ schema: schemas.read(argument), scriptPurposes: [] }];
  const choicesIn = (json: Json | undefined): Json[] => {
    const choices = json instanceof JsonObject ? json.get("oneOf") : undefined;
    return Array.isArray(choices) ? choices : [];
  };
  // Generators put the choice of arguments in place of the argument, or in place of its schema.
  const forms = choicesIn(argument.get("schema") ?? argument);
  if (forms.some((form) => form instanceof JsonObject && form.has("schema")))
    return forms.flatMap((form) => formsOf(form, schemas));

  const purpose = argument.get("purpose");
  const scriptPurposes = [purpose, ...choicesIn(purpose)].filter((each) => typeof each === "string");
  const schema = argument.has("schema")
    ? schemas.read(argument.get("schema"))
    : { allOf: [], unreadable: 'an argument without a "schema"' };
  // Aiken's fallback entries may hold an empty argument.
  return [{ schema: argument.size === 0 ? schemas.read() : schema, scriptPurposes }];
}

/** How much a datum or redeemer's schema can tell. */
export function statusOf(forms: readonly Argument[]): ArgumentStatus {
  if (forms.length === 0) return { status: "absent" };
  const reached = forms.flatMap(({ schema }) => reachableFrom(schema));
  const broken = reached.find((schema) => schema.broken)?.broken;
  if (broken) return { status: "broken", detail: broken };
  const known = new Map<Schema, boolean>();
  const acceptsAll = (schema: Schema): boolean => unlessTooDeep("The blueprint", () => isOpaque(schema, known));
  if (forms.some(({ schema }) => acceptsAll(schema))) return { status: "opaque" };
  const unreadable = reached.find((schema) => schema.unreadable)?.unreadable;
  if (unreadable) return { status: "typed", detail: `${unreadable} cannot be read` };
  return { status: "typed", ...(reached.some(acceptsAll) && { detail: "some fields are opaque" }) };
}

export function unlessTooDeep<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const message = `${name} is nested too deeply to read. Give its types fewer layers.`;
    throw new CheckreinError("CHECKREIN_BAD_FILE", message, { cause: error });
  }
}
