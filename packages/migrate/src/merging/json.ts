// Merging one JSON document into another, whose layout and comments stay.
import { isDeepStrictEqual } from "node:util";
import { appendJsonMember } from "@checkrein/adapters-core/wiring";
import { CheckreinError, clip, isExpectedError, isRecord } from "@checkrein/contracts";
import { parseJsoncTree, type SourceFile } from "@checkrein/contracts/schema";
import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import type { Move } from "../step.js";

type Path = (string | number)[];

export interface JsonShape {
  /** Throws, with the line, for a text that checkrein could not read as that file. */
  validate?: (text: string) => unknown;
  /**
   * The lists that are merged item by item, by their key ("" for the whole file), each with the field that names an
   * item. With `null`, an item is known by its whole value. Any other list must be equal.
   */
  lists?: Readonly<Record<string, string | null>>;
  /** Keys whose value in the result is the later one, whatever it is. */
  superseded?: readonly string[];
  /** Puts the old value in the form that the result has, where there are two. */
  align?: (old: unknown, result: unknown) => unknown;
}

/** Something of the old value that the result lacks. With no `addition`, the result has another value in its place. */
interface Gap {
  name: string;
  addition?: { into: Path; key?: string; value: unknown };
}

/** `source.text` is the file as it would be in a project that has none. */
export function jsonMove(source: SourceFile, to: string, what: string, shape: JsonShape = {}): Move {
  const old = parseJson(source);
  if (shape.validate) validateAs(source, to, shape.validate);
  const gapsIn = (text: string): Gap[] => {
    const result = parseJson({ name: to, text });
    return gapsBetween(shape.align?.(old, result) ?? old, result, { shape, path: [], label: [] });
  };
  return {
    kind: "move",
    from: source.name,
    to,
    what,
    carry(draft) {
      const present = draft.read(to);
      const text =
        present === undefined ? source.text : gapsIn(present).reduce((sum, gap) => fill(to, sum, gap), present);
      shape.validate?.(text);
      draft.write(to, text);
    },
    lacking(draft) {
      const text = draft.read(to);
      return text === undefined ? [what] : gapsIn(text).map(({ name }) => name);
    },
  };
}

/** Our own readers know the lines, but name the file that they usually read. */
export function validateAs({ name, text }: SourceFile, usualName: string, validate: (text: string) => unknown): void {
  try {
    validate(text);
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    const message = error.message.replace(/ If it is damaged, restore it.*/, "").replaceAll(usualName, name);
    throw new CheckreinError("CHECKREIN_BAD_FILE", message, { cause: error });
  }
}

export function parseJson(file: SourceFile): unknown {
  const root = parseJsoncTree(file);
  if (root) return valueOf(root);
  throw new CheckreinError("CHECKREIN_BAD_FILE", `${file.name}:1:1: the file is empty. Restore it, or delete it.`);
}

/** `getNodeValue` gives objects with no prototype, which never equal ordinary ones. */
export function valueOf(node: Node): unknown {
  return structuredClone(getNodeValue(node));
}

interface Place {
  shape: JsonShape;
  path: Path;
  /** The same, with items by their names. */
  label: string[];
}

function gapsBetween(old: unknown, result: unknown, { shape, path, label }: Place): Gap[] {
  if (isDeepStrictEqual(old, result)) return [];
  const nameOf = (...more: string[]): string => [...label, ...more].join(".");
  const compare = (a: unknown, b: unknown, step: string | number, name: string): Gap[] =>
    gapsBetween(a, b, { shape, path: [...path, step], label: [...label, name] });

  if (isRecord(old) && isRecord(result)) {
    return Object.entries(old).flatMap(([key, value]) => {
      if (!Object.hasOwn(result, key)) return { name: `"${nameOf(key)}"`, addition: { into: path, key, value } };
      return shape.superseded?.includes(key) ? [] : compare(value, result[key], key, key);
    });
  }
  const idField = shape.lists?.[path.at(-1) ?? ""];
  if (!Array.isArray(old) || !Array.isArray(result) || idField === undefined)
    return [{ name: `the old value of "${nameOf()}"` }];

  const idOf = (item: unknown): unknown => (idField !== null && isRecord(item) ? item[idField] : item);
  return old.flatMap((value: unknown) => {
    const id = idOf(value);
    const name = typeof id === "string" ? id : clip(JSON.stringify(id), 60);
    const at = result.findIndex((item) => isDeepStrictEqual(idOf(item), id));
    return at < 0 ? { name: nameOf(name), addition: { into: path, value } } : compare(value, result[at], at, name);
  });
}

function fill(name: string, text: string, { addition }: Gap): string {
  const root = parseJsoncTree({ name, text });
  const container = root && addition && findNodeAtLocation(root, addition.into);
  return container ? appendJsonMember(text, container, addition.value, addition.key) : text;
}
