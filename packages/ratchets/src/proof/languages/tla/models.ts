// TLC's `.cfg` files, which say what the model checker checks.
import path from "node:path";
import { TLC_CONFIG, lex, render, type Token } from "../../../lexer/index.js";
import { words } from "../declarations.js";
import type { SourceText } from "../language.js";
import type { Outline, Sources, Statement } from "../prover.js";
import { tlaUnits, type Unit } from "./syntax.js";

const SECTIONS = words(`CONSTANT CONSTANTS CONSTRAINT CONSTRAINTS ACTION_CONSTRAINT ACTION_CONSTRAINTS INIT NEXT VIEW
  SYMMETRY SPECIFICATION INVARIANT INVARIANTS PROPERTY PROPERTIES ALIAS POSTCONDITION POSTCONDITIONS CHECK_DEADLOCK
  TYPE TYPE_CONSTRAINT _PERIODIC _RL_REWARD _POSSIBLE`);

interface Check {
  kind: string;
  name: Token;
}

interface Entry {
  file: string;
  folder: string;
  /** The file's name, less its extension. */
  stem: string;
}

/** The modules and models of a tree. One that does not parse is reported by itself, and holds nothing here. */
interface Library {
  modules: Entry[];
  models: Entry[];
  unitsOf: (module: Entry) => Unit[];
  checksOf: (model: Entry) => Check[];
}

/** Undefined for a model that does not parse. Another program's `.cfg` has nothing. */
function checkedBy(text: string): Check[] | undefined {
  const tokens = /\b(?:INVARIANT|PROPERT)/.test(text) ? lex(text, TLC_CONFIG) : [];
  if (!tokens) return /^[ \t]*(?:SPECIFICATION|INIT)\s+\w/m.test(text) ? undefined : [];
  if (!SECTIONS.has(tokens[0]?.text ?? "")) return [];
  let kind: string | undefined;
  return tokens.flatMap((name) => {
    if (!SECTIONS.has(name.text)) return kind && name.kind === "word" ? { kind, name } : [];
    kind = ["INVARIANT", "PROPERTY"].find((each) => name.text.startsWith(each.slice(0, -1)));
    return [];
  });
}

export async function modelOutline({ path: file, text }: SourceText, sources: Sources): Promise<Outline | undefined> {
  const checked = checkedBy(text);
  if (!checked) return undefined;
  const statements: Statement[] = [];
  const homes = new Set<Unit[]>();
  for (const { kind, name } of checked) {
    let operator: Unit | undefined;
    for (const units of lookUpOrder(file, await libraryOf(sources))) {
      operator = units.find((unit) => unit.isDefinition && unit.name === name.text);
      if (!operator) continue;
      homes.add(units);
      break;
    }
    const claim = `${kind} ${render(operator?.tokens ?? [name])}`;
    statements.push({ name: name.text, namespace: kind, line: name.line, text: claim });
  }
  return { statements, definitions: [...homes].flat().filter(({ isDefinition }) => isDefinition) };
}

/** The module of the model's name and those that it extends, then the rest of its folder, then all others. */
function* lookUpOrder(model: string, { modules, unitsOf }: Library): Generator<Unit[]> {
  const own = path.posix.basename(model, ".cfg");
  const beside = modules.filter(({ folder }) => folder === path.posix.dirname(model));
  const moduleCalled = (name: string): Entry | undefined =>
    beside.find(({ stem }) => stem === name) ??
    nearestFirst(beside, name).find((entry) => unitsOf(entry)[0]?.tokens[1]?.text === name) ??
    modules.find(({ stem }) => stem === name);
  const names = new Set([own]);
  for (const name of names) {
    const entry = moduleCalled(name);
    const units = entry ? unitsOf(entry) : [];
    yield units;
    for (const taken of units.flatMap(modulesTakenBy)) names.add(taken);
  }
  for (const entry of [...nearestFirst(beside, own), ...modules]) yield unitsOf(entry);
}

function modulesTakenBy({ keyword, tokens }: Unit): string[] {
  const names = tokens.slice(1).flatMap(({ kind, text }) => (kind === "word" ? text : []));
  if (keyword.text === "EXTENDS") return names;
  return keyword.text === "INSTANCE" ? names.slice(0, 1) : [];
}

/** `Queue4Nodes.cfg` is more likely about `Queue.tla` than about `QueueProof.tla` or `Bus.tla`. */
function nearestFirst(entries: Entry[], name: string): Entry[] {
  const shared = ({ stem }: Entry): number => {
    let length = 0;
    while (length < name.length && stem[length] === name[length]) length++;
    return length;
  };
  return entries.toSorted((a, b) => shared(b) - shared(a) || a.stem.length - b.stem.length);
}

/** The models beside a module, and any other that checks a name which the module defines. */
export async function modelsQuoting({ path: file, text }: SourceText, sources: Sources): Promise<string[]> {
  if (!file.endsWith(".tla")) return [];
  const { models, checksOf } = await libraryOf(sources);
  const [folder, defined] = [path.posix.dirname(file), new Set(tlaUnits(text)?.map(({ name }) => name))];
  const quoting = models.filter(
    (model) => model.folder === folder || checksOf(model).some(({ name }) => defined.has(name.text)),
  );
  return quoting.map((model) => model.file);
}

const libraries = new WeakMap<Sources, Library>();

/** Many models share a module, so each file of a tree is parsed once, and only when it is needed. */
async function libraryOf(sources: Sources): Promise<Library> {
  const known = libraries.get(sources);
  if (known) return known;
  const files = await sources.list();
  const entries = (extension: string): Entry[] =>
    files
      .filter((file) => file.endsWith(extension))
      .sort()
      .map((file) => ({ file, folder: path.posix.dirname(file), stem: path.posix.basename(file, extension) }));
  const once = <Item>(parse: (text: string) => Item[] | undefined): ((entry: Entry) => Item[]) => {
    const parsed = new Map<Entry, Item[]>();
    return (entry) => {
      const items = parsed.get(entry) ?? parse(sources.read(entry.file) ?? "") ?? [];
      parsed.set(entry, items);
      return items;
    };
  };
  const library = {
    modules: entries(".tla"),
    models: entries(".cfg"),
    unitsOf: once(tlaUnits),
    checksOf: once(checkedBy),
  };
  libraries.set(sources, library);
  return library;
}
