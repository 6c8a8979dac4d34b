// Files of one JSON row a line.
import { count, isRecord } from "@checkrein/contracts";
import { parseJsonc, type SourceFile } from "@checkrein/contracts/schema";
import type * as z from "zod/mini";
import { lineEndOf } from "../draft.js";
import { corrupt } from "../old-project.js";
import type { Move } from "../step.js";

export interface Row<Value = Record<string, unknown>> {
  value: Value;
  /** From 1. */
  line: number;
  text: string;
}

/** Throws for a line that is no JSON object, since a store that shrinks in silence would mislead. */
export function rowsOf({ name, text }: SourceFile): Row[] {
  return text.split("\n").flatMap((written, index) => {
    const [line, trimmed] = [index + 1, written.trim()];
    if (trimmed === "") return [];
    const problem = "this line is not a JSON object. Correct it, or delete it.";
    let value: unknown;
    try {
      value = JSON.parse(trimmed);
    } catch (error) {
      throw error instanceof SyntaxError ? corrupt(name, line, problem) : error;
    }
    if (isRecord(value)) return { value, line, text: trimmed };
    throw corrupt(name, line, problem);
  });
}

export function checkedRows<Value>(file: SourceFile, schema: z.ZodMiniType<Value>): Row<Value>[] {
  return rowsOf(file).map(({ value, line, text }) => ({
    line,
    text,
    // The slow parser words the fault. The blank lines give it the row's own line.
    value: schema.safeParse(value).data ?? parseJsonc({ name: file.name, text: "\n".repeat(line - 1) + text }, schema),
  }));
}

interface LinesShape {
  noun: string;
  /** The fields that tell rows apart. The default is all of them. */
  identity?: readonly string[];
  /** A row of the result that must not override the old ones. */
  isOutranked?: (row: Record<string, unknown>) => boolean;
}

/** The old rows come first and keep their order, so that where the last row wins, checkrein's own does. */
export function linesMove(
  from: string,
  to: string,
  rows: readonly Omit<Row<object>, "text">[],
  { noun, identity, isOutranked = () => false }: LinesShape,
): Move {
  const keyOfRow = ({ value }: { value: object }): string => {
    const fields = Object.entries(value).filter(([key]) => identity?.includes(key) ?? key !== "version");
    // A field with no value is not stored.
    return JSON.stringify(fields.filter(([, field]) => field !== undefined).sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  return {
    kind: "move",
    from,
    to,
    what: count(rows.length, noun),
    carry(draft) {
      const text = draft.read(to) ?? "";
      const imported = new Set(rows.map(keyOfRow));
      const others = rowsOf({ name: to, text }).filter((row) => !imported.has(keyOfRow(row)));
      const lines = [
        ...others.filter(({ value }) => isOutranked(value)).map((row) => row.text),
        ...rows.map(({ value }) => JSON.stringify({ version: 1, ...value })),
        ...others.filter(({ value }) => !isOutranked(value)).map((row) => row.text),
      ];
      draft.write(to, lines.map((line) => line + lineEndOf(text)).join(""));
    },
    lacking(draft) {
      const present = new Set(rowsOf({ name: to, text: draft.read(to) ?? "" }).map(keyOfRow));
      return rows.filter((row) => !present.has(keyOfRow(row))).map(({ line }) => `the ${noun} on line ${line}`);
    },
  };
}
