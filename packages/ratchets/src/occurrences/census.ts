// Finding the occurrences in files. Each file's tree is dropped before the next is read.
import type { RatchetContext, TreeReader } from "@checkrein/contracts";
import { sha256 } from "@checkrein/workspace";
import type { Hatch, SourceText } from "../proof/languages/language.js";
import type { Entry } from "./baseline.js";
import type { OccurrenceRules } from "./rules.js";

export interface Seen extends Entry, Pick<Hatch, "label" | "cause" | "isDefault"> {
  line: number;
  column: number;
  /** Of what to underline, within its first line. */
  width: number;
  /** That line, or the part of a long one around it. */
  excerpt: string;
  /** Where in the excerpt it starts. */
  at: number;
}

export interface Census {
  seen: Seen[];
  unparsed: string[];
}

const EXCERPT_REACH = 70;

async function takeCensus(
  rules: OccurrenceRules,
  sources: Iterable<SourceText>,
  tree: Pick<TreeReader, "read" | "search">,
): Promise<Census> {
  const census: Census = { seen: [], unparsed: [] };
  for (const source of sources) {
    const hatches = await rules.find(source, tree);
    if (!hatches) census.unparsed.push(source.path);
    else for (const seen of locate(hatches, source)) census.seen.push(seen);
  }
  return census;
}

export async function censusOfProject(rules: OccurrenceRules, context: RatchetContext): Promise<Census> {
  return takeCensus(rules, await projectSources(rules, context), workingTree(context));
}

export async function projectSources(rules: OccurrenceRules, context: RatchetContext): Promise<Iterable<SourceText>> {
  const paths = await context.list();
  return (function* () {
    for (const path of paths) {
      const text = rules.reads(path, context) ? context.read(path) : undefined;
      if (text !== undefined) yield { path, text };
    }
  })();
}

export async function censusOfChange(
  rules: OccurrenceRules,
  context: RatchetContext,
): Promise<{ before: Census; after: Census; old: Set<string>; paths: Set<string> }> {
  const files = await context.changed((path) => rules.reads(path, context));
  const side = (name: "before" | "after"): SourceText[] =>
    files.flatMap(({ path, [name]: text }) => (text === undefined ? [] : { path, text }));
  return {
    before: await takeCensus(rules, side("before"), context.change.base),
    after: await takeCensus(rules, side("after"), workingTree(context)),
    old: new Set(side("before").map(({ path }) => path)),
    paths: new Set(files.map(({ path }) => path)),
  };
}

function workingTree(context: RatchetContext): Pick<TreeReader, "read" | "search"> {
  return { read: (path) => Promise.resolve(context.read(path)), search: (text) => context.change.current.search(text) };
}

function locate(hatches: Hatch[], { path: file, text }: SourceText): Seen[] {
  const digests = new Map<string, string>();
  const digest = (tokens: string): string => {
    const known = digests.get(tokens) ?? detached(sha256(tokens).slice(0, 12));
    digests.set(tokens, known);
    return known;
  };
  let [line, lineStart, lineEnd] = [0, 0, -1];
  return hatches
    .sort((a, b) => a.start - b.start)
    .map(({ category, scope, tokens, part, shape, start, end, label, cause, isDefault }) => {
      while (lineEnd < Math.min(start, text.length)) {
        [line, lineStart] = [line + 1, lineEnd + 1];
        const next = text.indexOf("\n", lineStart);
        lineEnd = next === -1 ? text.length : next;
      }
      const before = text.slice(Math.max(lineStart, start - EXCERPT_REACH), start).trimStart();
      const after = text.slice(start, Math.min(lineEnd, start + EXCERPT_REACH)).trimEnd();
      return {
        file,
        scope: detached(scope),
        category,
        hash: digest(tokens),
        part: part === undefined ? undefined : digest(part).slice(0, 6),
        shape: shape === undefined ? undefined : digest(shape),
        line,
        column: start - lineStart + 1,
        width: Math.min(end - start, after.length),
        excerpt: detached((before + after).replaceAll("\t", " ")),
        at: before.length,
        label,
        cause,
        isDefault,
      };
    });
}

/** V8 keeps the whole of a file alive for as long as a slice of it is. */
function detached(slice: string): string {
  return Buffer.from(slice).toString();
}
