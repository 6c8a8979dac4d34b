// Proposes pairs that nobody has declared. It writes nothing.
import fs from "node:fs";
import path from "node:path";
import { statIfPresent } from "@checkrein/workspace";
import { sideMatcher } from "../globs.js";
import type { Pair } from "../manifest.js";
import { claims, sharedMessages, type Evidence } from "./evidence.js";
import { factsOf, type Facts } from "./facts.js";
import { Modules } from "./modules.js";

/** An entry for the manifest, less the comparison, which is the project's to write. */
export interface Suggestion {
  id: string;
  /** `<fill in>` where a comment names nothing that can be found. */
  source: string;
  mirror: string;
  authority?: "source";
  why: string;
}

export interface ScanOptions {
  root: string;
  /** The project's files, less its tests. */
  paths: readonly string[];
  declared?: readonly Pair[];
  /** The least Jaccard index for two sets of messages. The default is 0.3. */
  overlap?: number;
}

const SOURCE = /(?<!\.d|\.min)\.(py|tsx?|jsx?|[cm][jt]s|rs|go|ak|java|kt)$/;
const NOT_OURS =
  /(^|\/)(node_modules|vendor|vendored|third_party|\.?venv|site-packages|dist|build|out|target|\.next|coverage)\//;
const DECIDES = /contract|validator|keeper|signer|ledger|parser/i;
const LARGEST_BYTES = 1024 * 1024;
const PLACEHOLDER = "<fill in>";

/** The strongest evidence comes first. */
export async function suggestPairs({ root, paths, declared = [], overlap = 0.3 }: ScanOptions): Promise<Suggestion[]> {
  const own = paths.filter((file) => !NOT_OURS.test(file)).sort();
  const modules = new Modules(own);
  const [thrown, imports] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const evidence: Evidence[] = [];
  for (const file of own.filter((each) => SOURCE.test(each))) {
    const facts = await read(root, file);
    if (!facts) continue;
    const imported = facts.imports.flatMap((specifier) => modules.imported(specifier, file) ?? []);
    thrown.set(file, facts.messages);
    imports.set(file, imported);
    evidence.push(...claims(file, facts.prose, imported, modules));
  }

  const sides = declared.map(({ source, mirror }) => [sideMatcher(source), sideMatcher(mirror)] as const);
  const isDeclared = ({ file, other }: Evidence): boolean =>
    sides.some(([a, b]) => (other === undefined ? a(file) || b(file) : (a(file) && b(other)) || (a(other) && b(file))));
  const groups = new Map<string, Evidence[]>();
  for (const each of [...sharedMessages(thrown, overlap), ...evidence].filter((one) => !isDeclared(one))) {
    const key = [each.file, each.other].sort().join("\0");
    groups.set(
      key,
      [...(groups.get(key) ?? []), each].sort((a, b) => b.strength - a.strength),
    );
  }
  const strengthOf = ([first, second]: Evidence[]): number => (first?.strength ?? 0) + (second?.strength ?? 0) / 10;
  const taken = new Map(declared.map(({ id }) => [id, 1]));
  return [...groups.values()]
    .sort((a, b) => strengthOf(b) - strengthOf(a))
    .flatMap((group) => suggest(group, imports, taken));
}

async function read(root: string, file: string): Promise<Facts | undefined> {
  const stats = statIfPresent(path.join(root, file), fs.lstatSync);
  if (!stats?.isFile() || stats.size > LARGEST_BYTES) return undefined;
  try {
    return await factsOf(file, fs.readFileSync(path.join(root, file), "utf8").replaceAll("\r\n", "\n"));
  } catch (error) {
    // Nesting that overflows the stack is not code that a person keeps in step with other code.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function suggest(group: Evidence[], imports: ReadonlyMap<string, string[]>, taken: Map<string, number>): Suggestion[] {
  const claim = group.find(({ isClaim }) => isClaim);
  const { file, other = PLACEHOLDER } = claim ?? group[0] ?? {};
  if (file === undefined) return [];
  const likely = claim ? [other, file] : [file, other];
  const imported = likely.find((each, index) => imports.get(likely[1 - index] ?? "")?.includes(each));
  const decider = other === PLACEHOLDER ? undefined : likely.find((each) => DECIDES.test(each));
  const source = imported ?? decider ?? likely[0] ?? file;
  const mirror = source === file ? other : file;

  const stem = (name: string): string =>
    path.posix
      .parse(name)
      .name.toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "");
  const name = [...new Set([source, mirror].filter((each) => each !== PLACEHOLDER).map(stem))].join("-") || "pair";
  let id = name;
  while (taken.has(id)) id = `${name}-${taken.set(name, (taken.get(name) ?? 1) + 1).get(name) ?? ""}`;
  taken.set(id, 1);
  return [
    {
      id,
      source,
      mirror,
      ...(imported && { authority: "source" }),
      why: group
        .slice(0, 3)
        .map(({ why }) => why)
        .join("; "),
    },
  ];
}
