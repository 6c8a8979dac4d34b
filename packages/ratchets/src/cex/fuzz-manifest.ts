// How to sweep, and the record of the last sweep.
import path from "node:path";
import type { Finding } from "@checkrein/contracts";
import { fields, parseJsoncTree } from "@checkrein/contracts/schema";
import { readEditableFile, replaceFile, sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { firstVersion, manifestFile, type RatchetFile } from "../core/files.js";
import { TOOLS } from "./tools/index.js";

export interface Sweep {
  from: number;
  to: number;
  /** How many were run. */
  seeds: number;
  maxSuccess: number;
  /** How many counterexamples were new. */
  found: number;
  failingSeeds: number[];
  headSha: string | null;
  when: string;
}

export interface FuzzManifest {
  tool: string;
  command?: string;
  seeds: number;
  maxSuccess: number;
  maxStaleCommits: number;
  failWhenStale: boolean;
  last?: Sweep | null;
}

export const FUZZ: RatchetFile<FuzzManifest> = manifestFile("fuzz", () => {
  const atLeast = (least: number): z.ZodMiniInt =>
    z.int(`a whole number, ${least} or more`).check(z.gte(least, `a whole number, ${least} or more`));
  const seeded = TOOLS.filter(({ sweep }) => sweep).map(({ name }) => name);
  const hasCommand = ({ tool, command }: { tool: string; command?: string }): boolean =>
    command !== undefined || TOOLS.some(({ name, sweep }) => name === tool && sweep?.command);
  return fields({
    version: z.optional(firstVersion()),
    note: z.optional(z.string("text")),
    tool: z.enum(seeded, `one of ${seeded.join(", ")}, whose cases come from a seed`),
    command: z.optional(z.string("a shell line").check(z.regex(/\S/, "a shell line"))),
    seeds: z._default(atLeast(1), 25),
    maxSuccess: z._default(atLeast(1), 1000),
    maxStaleCommits: z._default(atLeast(0), 50),
    failWhenStale: z._default(z.boolean("true or false"), false),
    last: z.nullish(
      fields({
        from: atLeast(0),
        to: atLeast(0),
        seeds: atLeast(1),
        maxSuccess: atLeast(1),
        found: atLeast(0),
        failingSeeds: z.array(atLeast(0), "a list of seeds"),
        headSha: z.nullable(z.string("a commit")),
        when: z.string("a time"),
      }),
    ),
  }).check(
    z.refine(hasCommand, { path: ["command"], error: 'the shell line that runs the tests, such as "npm test"' }),
  );
});

/** Sets `last`, and leaves the rest of the file as a person wrote it. */
export function recordSweep(root: string, sweep: Sweep): void {
  const file = path.join(root, FUZZ.path);
  const text = readEditableFile(file) ?? "";
  FUZZ.parse(text);
  const members = parseJsoncTree({ name: FUZZ.path, text })?.children ?? [];
  const old = members.find(({ children }) => children?.[0]?.value === "last");
  const { offset = 0, length = 0 } = old ?? members.at(-1) ?? {};

  const end = text.includes("\r\n") ? "\r\n" : "\n";
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const lines = Object.entries(sweep).map(
    ([key, value]) => `${indent}${indent}"${key}": ${JSON.stringify(value).replaceAll(",", ", ")}`,
  );
  const member = `"last": {${end}${lines.join(`,${end}`)}${end}${indent}}`;
  const before = old ? text.slice(0, offset) : `${text.slice(0, offset + length)},${end}${indent}`;
  replaceFile(file, before + member + text.slice(offset + length));
}

export function fuzzLoosenings(before: FuzzManifest, after: FuzzManifest): Finding[] {
  const isLooser: Record<Exclude<keyof FuzzManifest, "last">, boolean> = {
    tool: after.tool !== before.tool,
    command: after.command !== before.command,
    seeds: after.seeds < before.seeds,
    maxSuccess: after.maxSuccess < before.maxSuccess,
    maxStaleCommits: after.maxStaleCommits > before.maxStaleCommits,
    failWhenStale: before.failWhenStale && !after.failWhenStale,
  };
  const show = (value: unknown): string => (value === undefined ? "the default" : JSON.stringify(value));
  return (Object.keys(isLooser) as (keyof typeof isLooser)[])
    .filter((key) => isLooser[key])
    .map((key) => ({
      // With the new value, so that accepting one step does not accept the next.
      id: `cex:${FUZZ.path}:${key}@${sha256(show(after[key])).slice(0, 8)}`,
      category: "cex.sweep_loosened",
      status: "red",
      file: FUZZ.path,
      message: `"${key}" went from ${show(before[key])} to ${show(after[key])}, so sweeps may find less.`,
    }));
}
