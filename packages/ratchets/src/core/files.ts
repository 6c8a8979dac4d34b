// The committed files of ratchets: baselines, which we write, and manifests, which people do.
import fs from "node:fs";
import path from "node:path";
import {
  CheckreinError,
  PROJECT_FOLDER,
  isExpectedError,
  tryParseJson,
  type RatchetContext,
} from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import { decodeText, readExactFile, statIfPresent } from "@checkrein/workspace";
import * as z from "zod/mini";

/** A committed file, and how to read it. Every error names the line. */
export interface RatchetFile<Value> {
  path: string;
  parse(text: string): Value;
  /** Undefined only if there is no such file. */
  read(context: Pick<RatchetContext, "root">): Value | undefined;
}

/** The `version` field of every format. */
export const firstVersion = (): z.ZodMiniLiteral<1> => z.literal(1, "1 (a higher one needs a newer checkrein)");

/** `.checkrein/<name>.json`. The schema is built at its first use, as most stops need none. */
export function manifestFile<Value>(name: string, schema: () => z.ZodMiniType<Value>): RatchetFile<Value> {
  const file = `${PROJECT_FOLDER}/${name}.json`;
  return ratchetFile(file, readExactFile, (text) => parseJsonc({ name: file, text }, schema()));
}

/** `.checkrein/<name>-baseline.json`. It has no size limit, since it grows with the project. */
export function baselineFile<Value>(name: string, schema: () => z.ZodMiniType<Value>): RatchetFile<Value> {
  const file = `${PROJECT_FOLDER}/${name}-baseline.json`;
  return ratchetFile(file, readWhole, (text) => {
    try {
      // The parser that knows the lines is many times slower, so it reads only what the plain one refuses.
      return schema().safeParse(tryParseJson(text)).data ?? parseJsonc({ name: file, text }, schema());
    } catch (error) {
      if (!(error instanceof CheckreinError)) throw error;
      const restore = `\`git checkout HEAD -- ${file}\``;
      const marker = text.split("\n").findIndex((line) => line.startsWith("<<<<<<<"));
      const message =
        marker === -1
          ? `${error.message} If it is damaged, restore it with ${restore}.`
          : `${file}:${marker + 1}:1: this is a merge conflict. Take one side with ${restore}, then run \`checkrein ratchet baseline ${name}\`.`;
      throw new CheckreinError(error.code, message, { cause: error });
    }
  });
}

function ratchetFile<Value>(
  file: string,
  readText: (absolute: string) => string | undefined,
  parse: (text: string) => Value,
): RatchetFile<Value> {
  return {
    path: file,
    parse,
    read({ root }) {
      const text = readText(path.join(root, file));
      return text === undefined ? undefined : parse(text);
    },
  };
}

/** Undefined too if it cannot be read there. The core reports that, and mending it must stay possible. */
export async function readAtBase<Value>(
  file: RatchetFile<Value>,
  { change }: RatchetContext,
): Promise<Value | undefined> {
  const text = await change.base.read(file.path, Infinity);
  try {
    return text === undefined ? undefined : file.parse(text);
  } catch (error) {
    if (isExpectedError(error)) return undefined;
    throw error;
  }
}

export function readWhole(file: string): string | undefined {
  const stats = statIfPresent(file);
  if (stats && !stats.isFile()) throw new CheckreinError("CHECKREIN_BAD_FILE", `${file} must be a file. Move it away.`);
  return stats && decodeText(fs.readFileSync(file));
}

/** JSON with each item of a top-level list or table on a line of its own, so that branches merge. Sort them first. */
export function formatBaseline(baseline: object): string {
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n    ${lines.join(",\n    ")}\n  ${close}`;
  const format = (value: unknown): string => {
    if (Array.isArray(value))
      return block(
        "[",
        value.map((item) => JSON.stringify(item)),
        "]",
      );
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    return block(
      "{",
      members(value, (inner) => JSON.stringify(inner)),
      "}",
    );
  };
  return `{\n  ${members({ version: 1, ...baseline }, format).join(",\n  ")}\n}\n`;
}

function members(table: object, format: (value: unknown) => string): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : `${JSON.stringify(key)}: ${format(value)}`,
  );
}

/** In the same order on every machine, whatever its locale. */
export function sortedBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] {
  const keyed = Array.from(items, (item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ item }) => item);
}
