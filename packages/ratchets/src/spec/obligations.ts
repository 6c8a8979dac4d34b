// What a project claims: each of its statements, with an id and a hash.
import { groupBy, type RatchetContext } from "@checkrein/contracts";
import { sha256 } from "@checkrein/workspace";
import { render } from "../lexer/index.js";
import { qualified } from "../proof/languages/declarations.js";
import type { Outline, Sources, StatementReader } from "../proof/languages/prover.js";
import { STATEMENT_READERS } from "../proof/languages/provers.js";
import { lastName } from "../syntax.js";

export interface Obligation {
  /** `<tool>:<file>:<name>`. It gains a namespace when another statement takes the same name. */
  id: string;
  tool: string;
  file: string;
  name: string;
  namespace?: string;
  statementSha: string;
  statement: string;
  /** A hash for each definition of its file that it names. */
  definitions?: Record<string, string>;
  /** A recorded one has none. */
  line?: number;
}

export interface Census {
  obligations: Obligation[];
  unparsed: string[];
}

export function readerOfFile(file: string): StatementReader | undefined {
  return STATEMENT_READERS.find(({ files }) => files.test(file));
}

export function readerOfTool(name: string): StatementReader | undefined {
  return STATEMENT_READERS.find(({ tool }) => tool === name);
}

/** The parts of `<tool>:<file>:<name>`. A script's name, such as `lean:build:all`, is no id. */
export function parseId(id: string): { reader: StatementReader; file: string; name: string } | undefined {
  const [, tool = "", file = "", name = ""] = /^(\w+):([^:]*[./][^:]*):(.+)$/.exec(id) ?? [];
  const reader = readerOfTool(tool);
  return reader && { reader, file, name };
}

/** By its id, or with its namespace although no clash calls for that. */
export function findById(obligations: readonly Obligation[], id: string): Obligation | undefined {
  const inFull = ({ tool, file, name, namespace = "" }: Obligation): string =>
    `${tool}:${file}:${qualified({ namespace, name })}`;
  return obligations.find((each) => each.id === id) ?? obligations.find((each) => inFull(each) === id);
}

/** Files that are missing, or that hold no prover's language, have none. */
export async function censusOf(files: Iterable<string>, sources: Sources): Promise<Census> {
  const [found, unparsed]: [Obligation[][], string[]] = [[], []];
  for (const path of new Set(files)) {
    const reader = readerOfFile(path);
    const text = reader && sources.read(path);
    if (!reader || text === undefined) continue;
    const outline = await reader.outline({ path, text }, sources);
    if (outline) found.push(obligationsOf(reader.tool, path, outline));
    else unparsed.push(path);
  }
  return { obligations: found.flat(), unparsed };
}

/** Both sides of the files whose statements the change can have altered. */
export async function censusOfChange(
  context: RatchetContext,
): Promise<{ files: Set<string>; before: Census; after: Census; parsedBefore: (file: string) => boolean }> {
  const changed = await context.changed((path) => readerOfFile(path) !== undefined);
  const old = new Map(changed.map(({ path, before }) => [path, before]));
  // The rest of the base is what is on disk, which is much quicker to read than git.
  const base: Sources = {
    read: (path) => (old.has(path) ? old.get(path) : context.read(path)),
    list: async () =>
      [...new Set([...(await context.list()), ...old.keys()])].filter(
        (path) => !old.has(path) || old.get(path) !== undefined,
      ),
  };
  const files = new Set(old.keys());
  for (const { path, before, after } of changed) {
    for (const text of [before, after].filter((side) => side !== undefined)) {
      for (const file of (await readerOfFile(path)?.quotedBy?.({ path, text }, context)) ?? []) files.add(file);
    }
  }
  const [before, after] = [await censusOf(files, base), await censusOf(files, context)];
  const parsedBefore = (file: string): boolean => old.get(file) !== undefined && !before.unparsed.includes(file);
  return { files, before, after, parsedBefore };
}

function obligationsOf(tool: string, file: string, { statements, definitions }: Outline): Obligation[] {
  const namesakes = groupBy(statements, ({ name }) => name);
  const meanings = groupBy(definitions, ({ name }) => lastName(name));
  const hashes = new Map<string, string>();
  const hashOf = (word: string): string => {
    const texts = (): string[] => (meanings.get(word) ?? []).map(({ tokens }) => render(tokens)).sort();
    const hash = hashes.get(word) ?? sha256(texts().join("\n")).slice(0, 8);
    hashes.set(word, hash);
    return hash;
  };

  const uses = new Map<string, number>();
  return statements.map(({ name, namespace, line, text }) => {
    const label = (namesakes.get(name)?.length ?? 0) > 1 ? qualified({ namespace, name }) : name;
    const number = (uses.get(label) ?? 0) + 1;
    uses.set(label, number);
    const words = new Set(text.match(/[\p{L}_][\p{L}\p{N}_'?!]*/gu));
    const named = [...words].filter((word) => word !== name && meanings.has(word)).sort();
    return {
      id: `${tool}:${file}:${label}${number > 1 ? `#${number}` : ""}`,
      tool,
      file,
      name,
      ...(namespace && { namespace }),
      statementSha: sha256(text).slice(0, 16),
      statement: text,
      ...(named.length > 0 && { definitions: Object.fromEntries(named.map((word) => [word, hashOf(word)])) }),
      line,
    };
  });
}
