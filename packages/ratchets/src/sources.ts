// The changed files, parsed once for all who ask.
import { posix } from "node:path";
import type { Change, ChangedFile } from "@checkrein/contracts";
import { languageOf } from "./languages/index.js";
import type { Language, Outline } from "./languages/language.js";
import {
  boundBy,
  findAll,
  firstName,
  keyOf,
  kid,
  pathOf,
  print,
  stringOf,
  unwrap,
  type Node,
  type Syntax,
} from "./syntax.js";

interface Import {
  module: string;
  /** `*` for the module itself, or its default export. */
  name: string;
  node: Node;
}

/** One side of a changed file. Its `tests` are those that a runner finds. */
export interface Source extends Syntax, Outline {
  path: string;
  text: string;
  language: Language;
  /** The whole file is test code or test configuration. */
  isTestCode: boolean;
  /** By local name. */
  imports: Map<string, Import>;
}

export interface SourcePair {
  file: ChangedFile;
  before?: Source;
  after?: Source;
}

export interface Sources {
  pairs: SourcePair[];
  before: Source[];
  after: Source[];
  /** Files with a side that does not parse. They are not among the pairs. */
  unparsed: { file: ChangedFile; parsedAtBase: boolean; parsesNow: boolean }[];
}

/** Source files here are a test's input, even those that look like tests. */
const DATA_FOLDER = /(^|\/)(testdata|(__)?(fixtures|snapshots)(__)?)\//;

export function isTestData(path: string): boolean {
  return DATA_FOLDER.test(path);
}

const cache = new WeakMap<Change, Promise<Sources>>();

export function sourcesOf(change: Change): Promise<Sources> {
  const sources = cache.get(change) ?? parseAll(change);
  cache.set(change, sources);
  return sources;
}

async function parseAll(change: Change): Promise<Sources> {
  const sources: Sources = { pairs: [], before: [], after: [], unparsed: [] };
  for (const file of change.files) {
    if (file.unread || !languageOf(file.path)) continue;
    const [before, after] = [await parseSource(file, file.before), await parseSource(file, file.after)];
    if ((file.before !== undefined && !before) || (file.after !== undefined && !after)) {
      sources.unparsed.push({ file, parsedAtBase: !!before, parsesNow: !!after });
      continue;
    }
    sources.pairs.push({ file, before, after });
    if (before) sources.before.push(before);
    if (after) sources.after.push(after);
  }
  for (const { before, after } of sources.pairs) {
    if (after?.tests.length && !before?.tests.length && !(await isDiscovered(after, sources, change))) {
      after.support.push(...after.tests.splice(0));
    }
  }
  return sources;
}

export async function parseSource(
  { path, role }: Pick<ChangedFile, "path" | "role">,
  text: string | undefined,
): Promise<Source | undefined> {
  const language = languageOf(path);
  const syntax = text === undefined ? undefined : await language?.parse(text, path).catch(unlessTooDeep);
  if (!language || !syntax || text === undefined) return undefined;
  const isTestCode = role === "test" || role === "test-config";
  const outline = language.outline(syntax, isTestCode);
  const isData = isTestData(path) && !/[._](test|spec)\.\w+$/.test(path);
  const tests = isData ? [] : outline.tests;
  return { ...syntax, ...outline, tests, path, text, language, isTestCode, imports: importsOf(syntax.root) };
}

/** Nesting that overflows the stack counts as not parsing. */
export function unlessTooDeep(error: unknown): undefined {
  if (!(error instanceof RangeError)) throw error;
}

async function isDiscovered(source: Source, sources: Sources, change: Change): Promise<boolean> {
  const { language, path, text } = source;
  const peers = sources.before.filter((old) => old.language === language && old.tests.length > 0);
  if (isTestData(path) && !peers.some((old) => isTestData(old.path))) return false;
  if (await language.isDiscovered(path, text, change.current)) return true;

  // Shared suites run through the test files that import them.
  const isShared = source.tests.every(({ node }) => !source.root.kids.includes(node));
  const importsIt = ({ tests, imports, path: importer }: Source): boolean =>
    tests.length > 0 && [...imports.values()].some(({ module }) => refersTo(module, importer, path));
  if (isShared && sources.after.some(importsIt)) return true;

  // Tests that already had unusual names show that the project has its own pattern.
  for (const old of peers) if (!(await language.isDiscovered(old.path, old.text, change.base))) return true;
  return false;
}

function refersTo(module: string, importer: string, path: string): boolean {
  const stem = (file: string): string => file.replace(/(\/index)?(\.([cm]?[jt]sx?|py))?$/, "");
  if (module.includes("/")) return stem(posix.join(posix.dirname(importer), module)) === stem(path);
  return `/${stem(path)}`.endsWith(`/${module.replace(/^\.+/, "").replaceAll(".", "/")}`);
}

/** The last part of a path or a module, which stays the same when the importing file moves. */
export function moduleName(specifier: string): string {
  return specifier.replace(/(\/index)?\.([cm]?[jt]sx?|py|rs|go)$|\/index$/, "").replace(/.*[./]/, "");
}

/** The module that `require("x")` or `await import("x")` loads. */
export function moduleLoadedBy(value: Node): string | undefined {
  const call = unwrap(value);
  return call.kind === "call" && /^(require|import)$/.test(pathOf(call)) ? stringOf(kid(call, 1)) : undefined;
}

function importsOf(root: Node): Map<string, Import> {
  const imports = new Map<string, Import>();
  for (const node of findAll(root, ({ kind }) => kind === "binding" || kind === "assign")) {
    const [target, value] = [kid(node, 0), kid(node, 1)];
    const module = node.kind === "binding" ? node.text : moduleLoadedBy(value);
    if (module === undefined) continue;
    if (node.kind === "binding") imports.set(target.text, { module, name: value.text, node });
    else if (target.kind === "name") imports.set(target.text, { module, name: "*", node });
    else for (const pair of target.kids) imports.set(boundBy(pair).join(), { module, name: keyOf(pair), node });
  }
  return imports;
}

/** A path, or an alias of the usual kinds. */
export const OWN_SPECIFIER = /^([./#]|[@~]\/)/;
const FOREIGN_MODULE =
  /^(os|sys|io|re|time|datetime|random|socket|subprocess|builtins|logging|warnings|pathlib|shutil|json|asyncio|unittest|pytest|mock|requests|httpx|std)\b/;

/** Whether a name comes from the project's own code, as far as the import shows. */
export function isOwnImport({ imports, language }: Source, path: string): boolean {
  const module = imports.get(firstName(path))?.module;
  if (module === undefined) return false;
  return language.name === "javascript" ? OWN_SPECIFIER.test(module) : !FOREIGN_MODULE.test(module);
}

/** Whether a node of a source is test code. */
export function isInTestCode(source: Source, { start }: Pick<Node, "start">): boolean {
  return source.isTestCode || !!source.inline?.some(({ node }) => start >= node.start && start < node.end);
}

/** Whether anything changed that a test's results could depend on. Comments and layout are not such things. */
export function codeChanged(change: Change, { pairs }: Sources): boolean {
  const parsed = new Map(pairs.map((pair) => [pair.file, pair]));
  return change.files.some((file) => {
    if (file.role !== "code" || file.path.startsWith(".")) return false;
    const pair = parsed.get(file);
    return !pair || codeOf(pair.before) !== codeOf(pair.after);
  });
}

function codeOf(source: Source | undefined): string {
  if (!source) return "";
  const inline = new Set(source.inline?.map(({ node }) => node));
  const without = (node: Node): Node =>
    node.kind === "block" || node.kind === "group"
      ? { ...node, kids: node.kids.filter((child) => !inline.has(child)).map(without) }
      : node;
  return without(source.root)
    .kids.map((node) => print(node))
    .join();
}
