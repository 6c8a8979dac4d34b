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

/** Undefined for a model that does not parse. Another program's `.cfg` has nothing. */
function checkedBy(text: string): { kind: string; name: Token }[] | undefined {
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
  const modules = checked.length > 0 ? (await sources.list()).filter((each) => each.endsWith(".tla")).sort() : [];
  const statements: Statement[] = [];
  const homes = new Set<Unit[]>();
  for (const { kind, name } of checked) {
    let operator: Unit | undefined;
    for (const units of lookUpOrder(file, modules, sources)) {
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
function* lookUpOrder(model: string, modules: string[], sources: Sources): Generator<Unit[]> {
  const beside = modules.filter((file) => path.posix.dirname(file) === path.posix.dirname(model));
  const fileOf = (name: string): string | undefined =>
    beside.find((file) => path.posix.basename(file, ".tla") === name) ??
    beside.find((file) => unitsOf(file, sources)[0]?.tokens[1]?.text === name) ??
    modules.find((file) => path.posix.basename(file, ".tla") === name);
  const names = new Set([path.posix.basename(model, ".cfg")]);
  for (const name of names) {
    const file = fileOf(name);
    const units = file === undefined ? [] : unitsOf(file, sources);
    yield units;
    for (const { keyword, tokens } of units) {
      const taken =
        keyword.text === "EXTENDS" ? tokens.slice(1) : keyword.text === "INSTANCE" ? tokens.slice(1, 2) : [];
      for (const { kind, text } of taken) if (kind === "word") names.add(text);
    }
  }
  for (const file of [...beside, ...modules]) yield unitsOf(file, sources);
}

const parsed = new WeakMap<Sources, Map<string, Unit[]>>();

/** Many models share a module. One that does not parse is reported by itself, and defines nothing. */
function unitsOf(file: string, sources: Sources): Unit[] {
  const known = parsed.get(sources) ?? new Map<string, Unit[]>();
  const units = known.get(file) ?? tlaUnits(sources.read(file) ?? "") ?? [];
  parsed.set(sources, known.set(file, units));
  return units;
}

/** The models beside a module, and any other that checks a name which the module defines. */
export async function modelsQuoting({ path: file, text }: SourceText, sources: Sources): Promise<string[]> {
  if (!file.endsWith(".tla")) return [];
  const defined = new Set(tlaUnits(text)?.map(({ name }) => name));
  return (await sources.list()).filter(
    (model) =>
      model.endsWith(".cfg") &&
      (path.posix.dirname(model) === path.posix.dirname(file) ||
        checkedBy(sources.read(model) ?? "")?.some(({ name }) => defined.has(name.text))),
  );
}
