// The mutation ratchet's manifest, and its record of the last measurement.
import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { baselineFile, firstVersion, manifestFile, type RatchetFile } from "../core/files.js";
import { countSchema, freeNote, pathInside, someText } from "../core/manifest-fields.js";

export type Tool = "stryker" | "cargo-mutants";

export interface Manifest {
  tool: Tool;
  args: string[];
  /** Where the tool runs. */
  workDir: string;
  maxStaleCommits: number;
  failWhenStale: boolean;
}

export interface Counts {
  /** Every mutant that was detected, by a timeout too. */
  killed: number;
  survived: number;
}

export interface Survivor {
  file: string;
  line: number;
  what: string;
}

export interface Figures extends Counts {
  /** For display. Comparisons use the counts. */
  score: number;
  scored: number;
  ignored: number;
}

export interface MutationRecord extends Figures {
  tool: Tool;
  toolVersion: string;
  unviable: number;
  timeout: number;
  /** The first 50. */
  survivors: Survivor[];
  /** By mutated file. */
  files: Record<string, Counts>;
  /** Files that earlier records counted and that no longer exist, so that their mutants are not missed. */
  deletedFiles: string[];
  /** Of the mutated files and the tests, to know them again once `headSha` is lost. */
  sourcesSha?: string;
  headSha: string;
  when: string;
  acceptedWeaker?: { reason: string; from: Figures };
}

export const DEFAULT_STALE_COMMITS = 20;

const toolSchema = (): z.ZodMiniType<Tool> => z.enum(["stryker", "cargo-mutants"], '"stryker" or "cargo-mutants"');

export const MANIFEST: RatchetFile<Manifest> = manifestFile("mutation", () =>
  fields({
    version: z.optional(firstVersion()),
    note: freeNote(),
    tool: toolSchema(),
    args: z._default(z.array(z.string("an argument"), "a list of arguments"), []),
    workDir: z._default(someText("a folder"), "."),
    maxStaleCommits: z._default(countSchema(), DEFAULT_STALE_COMMITS),
    failWhenStale: z._default(z.boolean("true or false"), false),
  }),
);

export function readManifest(context: { root: string }): Manifest | undefined {
  const manifest = MANIFEST.read(context);
  return (
    manifest && { ...manifest, workDir: pathInside(context.root, manifest.workDir, `${MANIFEST.path}: "workDir"`) }
  );
}

export const RECORD: RatchetFile<MutationRecord> = baselineFile("mutation", () => {
  const [amount, text] = [countSchema(), z.string("text")];
  const counts = { killed: amount, survived: amount };
  const figures = { score: z.number("a number"), ...counts, scored: amount, ignored: z._default(amount, 0) };
  return fields({
    version: firstVersion(),
    tool: toolSchema(),
    toolVersion: text,
    ...figures,
    unviable: amount,
    timeout: amount,
    survivors: z.array(fields({ file: text, line: amount, what: text }), "a list of survivors"),
    files: z._default(z.record(z.string(), fields(counts), "a table of counts, by file"), {}),
    deletedFiles: z._default(z.array(text, "a list of paths"), []),
    sourcesSha: z.optional(text),
    headSha: text.check(z.regex(/^[\da-f]{7,64}$/, "a commit's hash")),
    when: text,
    acceptedWeaker: z.optional(fields({ reason: text, from: fields(figures) })),
  });
});

export function scoreOf({ killed, survived }: Counts): number {
  return Number((killed / (killed + survived)).toFixed(4));
}

export function sumOf(counts: Counts[]): Counts {
  const sum = (key: keyof Counts): number => counts.reduce((total, each) => total + each[key], 0);
  return { killed: sum("killed"), survived: sum("survived") };
}

export function describeScore(counts: Counts): string {
  return `${(100 * scoreOf(counts)).toFixed(2)}% (${counts.killed} of ${counts.killed + counts.survived})`;
}
