// Reading files that people type: JSON with comments, checked against a schema, with errors that name the place.
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Node, ParseError } from "jsonc-parser";
import * as z from "zod/mini";
import { CheckreinError } from "./errors.js";
import type { RecordFormat } from "./records.js";
import { nearest, quotePath } from "./text.js";

export interface SourceFile {
  /** As it should appear in messages. */
  name: string;
  text: string;
}

/** The schemas of a type's keys, so that the two cannot drift apart. */
export type ShapeOf<Value> = { [Key in keyof Required<Value>]: z.ZodMiniOptional<z.ZodMiniType<Required<Value>[Key]>> };

/** An object that rejects unknown keys and names the nearest known one. */
export function fields<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? nearest(issue.keys[0] ?? "", Object.keys(shape)) : "an object",
  });
}

/** Give a function for a schema that most hook calls never use, so that they do not pay for building it. */
export function recordFormat<Value>(
  version: number,
  schema: z.ZodMiniType<Value> | (() => z.ZodMiniType<Value>),
): RecordFormat<Value> {
  let built: z.ZodMiniType<Value> | undefined;
  return {
    version,
    parse: (data) => (built ??= typeof schema === "function" ? schema() : schema).safeParse(data).data,
  };
}

/** For a file that is a bare list, which is its format 1. A later format will be an object with a `version`. */
export function firstFormatList<Item>(item: z.ZodMiniType<Item>, expected: string): z.ZodMiniType<Item[]> {
  const isNewer = (input: unknown): boolean => Number((input as { version?: unknown } | null)?.version) > 1;
  return z.array(item, {
    error: ({ input }) => (isNewer(input) ? `${expected} (a higher version needs a newer checkrein)` : expected),
  });
}

/** One glob, or a list of at least one. */
export function oneOrMoreGlobs(): z.ZodMiniType<string | string[]> {
  const expected = "a glob, or a list of at least one";
  const glob = z.string(expected).check(z.regex(/\S/, "a glob that is not blank"));
  return z.union([glob, z.array(glob, expected).check(z.minLength(1, expected))], expected);
}

interface JsoncOptions {
  /** For other tools' files, where the last of a repeated key wins. */
  allowsRepeatedKeys?: boolean;
}

/** Comments, trailing commas and a BOM are fine. Returns undefined for a file that holds no value. */
export function parseJsoncTree(file: SourceFile, options: JsoncOptions = {}): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseOrExplainDepth(file, errors);
  const [first] = errors;
  if (first) {
    const problem = printParseErrorCode(first.error)
      .replace(/(?<=.)[A-Z]/g, " $&")
      .toLowerCase();
    const found = file.text.slice(first.offset, first.offset + Math.min(first.length, 40)).trim();
    if (file.text[first.offset] === "\u00a0")
      throw faultAt(file, first.offset, "this is a non-breaking space, which JSON does not allow. Type a plain one.");
    const place = found ? `at ${found}` : "at the end of the file";
    throw faultAt(
      file,
      first.offset,
      `this is not valid JSON: ${problem} ${place}. Check the quotes, commas and brackets.`,
    );
  }
  if (root && !options.allowsRepeatedKeys) rejectRepeatedKeys(file, root);
  return root;
}

/** Each schema's `error` says what is expected, as in "a whole number". */
export function parseJsonc<Value>(file: SourceFile, schema: z.ZodMiniType<Value>, options?: JsoncOptions): Value {
  const root = parseJsoncTree(file, options);
  if (!root)
    throw faultAt(file, 0, `the file is empty. It must hold at least ${schema.safeParse([]).success ? "[]" : "{}"}.`);
  const result = schema.safeParse(getNodeValue(root));
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => describeIssue(file, root, issue, []).message);
  throw new CheckreinError("CHECKREIN_BAD_FILE", faults.slice(0, 5).join("\n"), { cause: result.error });
}

/** An error that starts with `file:line:column`. */
export function faultAt(file: SourceFile, offset: number, problem: string): CheckreinError {
  const lines = file.text.slice(0, offset).split(/\r\n?|\n/);
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return new CheckreinError("CHECKREIN_BAD_FILE", `${file.name}:${lines.length}:${column}: ${problem}`);
}

/** The same for a value of a valid JSON file, or for the nearest one around it that is there. */
export function faultAtPath(file: SourceFile, path: readonly (string | number)[], problem: string): CheckreinError {
  const root = parseJsoncTree(file);
  const nodes = path.map((_, depth) => root && findNodeAtLocation(root, path.slice(0, depth + 1)));
  return faultAt(file, nodes.findLast(Boolean)?.offset ?? 0, problem);
}

function parseOrExplainDepth(file: SourceFile, errors: ParseError[]): Node | undefined {
  try {
    // A space in place of the BOM keeps every offset right.
    return parseTree(file.text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    throw error instanceof RangeError ? faultAt(file, 0, "the file is nested too deeply to read.") : error;
  }
}

function rejectRepeatedKeys(file: SourceFile, node: Node): void {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key: unknown = child.type === "property" ? child.children?.[0]?.value : child;
    if (seen.has(key)) throw faultAt(file, child.offset, `${JSON.stringify(key)} is set twice. Keep one of them.`);
    // zod would drop this key without a word.
    if (key === "__proto__") throw faultAt(file, child.offset, '"__proto__" cannot be a key. Rename it.');
    seen.add(key);
    rejectRepeatedKeys(file, child);
  }
}

function describeIssue(file: SourceFile, root: Node, issue: z.core.$ZodIssue, parent: PropertyKey[]): CheckreinError {
  const path = [...parent, ...issue.path].filter((step) => typeof step !== "symbol");
  const locate = (steps: (string | number)[]): Node | undefined => findNodeAtLocation(root, steps);

  if (issue.code === "invalid_union") {
    // The branch that got past the value's type has the more exact complaint.
    const inner = issue.errors.flat().find((one) => one.code !== "invalid_type" || one.path.length > 0);
    if (inner) return describeIssue(file, root, inner, path);
  }
  if (issue.code === "unrecognized_keys") {
    const unknown = [...path, ...issue.keys.slice(0, 1)];
    const offset = locate(unknown)?.parent?.offset ?? 0;
    return faultAt(file, offset, `${nameOf(unknown)} is not a known key. Did you mean "${issue.message}"?`);
  }
  const node = locate(path);
  if (!node) {
    return faultAt(
      file,
      locate(path.slice(0, -1))?.offset ?? 0,
      `${nameOf(path)} is missing. It must be ${issue.message}.`,
    );
  }
  if (issue.code === "invalid_key") {
    return faultAt(file, node.parent?.offset ?? 0, `${nameOf(path)} must be ${issue.issues[0]?.message ?? "renamed"}.`);
  }
  const got = file.text.slice(node.offset, node.offset + Math.min(node.length, 60)).replace(/\s+/g, " ");
  return faultAt(file, node.offset, `${nameOf(path)} must be ${issue.message}, but is ${got}.`);
}

function nameOf(path: (string | number)[]): string {
  return path.length === 0 ? "the file" : quotePath(path);
}
