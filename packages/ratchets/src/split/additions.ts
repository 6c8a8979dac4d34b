// Proves that a change to test code only added tests. When in doubt, it did not.
import type { Inventory, Test } from "../inventory.js";
import { Matching, joinKey } from "../match.js";
import { replacementsIn } from "../replacements.js";
import { isOwnImport, moduleLoadedBy, moduleName, type Source, type SourcePair } from "../sources.js";
import { declaredBy, kid, namesOf, print, walk, type Node } from "../syntax.js";
import { forcedExits, rigging } from "../tests/tampering.js";

interface Statement {
  source: Source;
  node: Node;
  suites: Node[];
  tokens: string;
}

export class Additions {
  readonly #inventory: Inventory;
  readonly #statements = new Map<Source, Statement[]>();
  readonly #support: Matching<Statement>;

  constructor(inventory: Inventory, pairs: SourcePair[]) {
    this.#inventory = inventory;
    const statementsOn = (side: "before" | "after"): Statement[] =>
      pairs.flatMap((pair) => pair[side] ?? []).flatMap((source) => this.#statementsOf(source));
    this.#support = new Matching(statementsOn("before"), statementsOn("after"))
      .by(({ source, tokens }) => joinKey(source.path, tokens))
      .by(({ tokens }) => tokens);
  }

  isAllThatChanged({ before, after }: SourcePair): boolean {
    const { fates, tests } = this.#inventory;
    const involved = fates.filter(
      ({ test, successor }) => test.source === before || (after && successor?.source === after),
    );
    if (!involved.every(({ test, successor }) => successor && this.#meaningOf(test) === this.#meaningOf(successor)))
      return false;
    // An import that no old test needs any more may go.
    if ([...this.#support.vanished].some(({ source, node }) => source === before && node.kind !== "binding"))
      return false;
    if (!after) return true;

    const successors = new Set(involved.map(({ successor }) => successor));
    const oldNames = new Set(
      before ? [...before.support, ...before.tests].flatMap(({ node }) => [...namesOf(node), ...declaredBy(node)]) : [],
    );
    // An import of everything can hide a name only from tests that were already there.
    const isHarmless = ({ node }: Statement): boolean =>
      (isInert(node, after) || (node.kind === "binding" && !before?.tests.length)) &&
      !declaredBy(node).some((name) => oldNames.has(name) && !before?.imports.has(name));
    const tampering = (source?: Source): number => (source ? rigging(source).length + forcedExits(source).length : 0);
    return (
      tampering(after) <= tampering(before) &&
      [...this.#support.appeared].filter(({ source }) => source === after).every(isHarmless) &&
      tests.filter((test) => test.source === after && !successors.has(test)).every(keepsToItself)
    );
  }

  /** Each import is its own statement, so that adding a name to a list changes no old one. */
  #statementsOf(source: Source): Statement[] {
    const statements =
      this.#statements.get(source) ??
      source.support.flatMap(({ node: whole, suites }) =>
        (whole.kind === "import" && whole.kids.length > 0 ? whole.kids : [whole]).map((node) => {
          const tokens = print(node, ({ kind, text }) => (kind === "binding" ? placeOf(text, source) : text));
          return { source, node, suites, tokens };
        }),
      );
    this.#statements.set(source, statements);
    return statements;
  }

  /** A test's tokens with those of all that it depends on in its file: hooks, and what the names it uses stand for. */
  #meaningOf(test: Test): string {
    const { source, run, settings, marks, tables, suites } = test;
    const inScope = this.#statementsOf(source).filter((each) => each.suites.every((suite) => suites.includes(suite)));
    const own = [
      run.kind === "function" ? { ...run, text: "" } : run,
      ...settings,
      ...marks.map(({ node }) => node),
      ...tables.map(({ rows }) => rows),
    ];
    const used = new Set(inScope.filter(({ node }) => !isInert(node, source)));
    const names = new Set([...own, ...[...used].map(({ node }) => node)].flatMap(namesOf));
    // A Set's iterator also visits what is added on the way.
    for (const name of names) {
      for (const statement of inScope) {
        if (used.has(statement) || !declaredBy(statement.node).includes(name)) continue;
        used.add(statement);
        for (const inner of namesOf(statement.node)) names.add(inner);
      }
    }
    const tokensOf = (isImport: boolean): string[] =>
      [...used].filter(({ node }) => (node.kind === "binding") === isImport).map(({ tokens }) => tokens);
    return joinKey(...own.map((node) => print(node)), ...tokensOf(true).sort(), ...tokensOf(false));
  }
}

/** A relative module by its path from the root, so that it is the same from any file. */
function placeOf(module: string, { path }: Source): string {
  if (/^\.\.?\//.test(module)) return new URL(module, `file:///${path}`).pathname;
  return module.startsWith(".")
    ? `${path.replace(/[^/]*$/, "")}${module.replace(/[^.].*/, "")}${moduleName(module)}`
    : module;
}

/** Whether a statement only gives something a name, and runs nothing. */
function isInert(node: Node, source: Source): boolean {
  const names = declaredBy(node);
  if (names.some((name) => source.language.hooks?.test(name))) return false;
  if (node.kind === "binding") return !/^[*.]$/.test(kid(node, 0).text);
  if (node.tags?.some((tag) => namesOf(tag).includes("autouse"))) return false;
  if (node.kind === "function") return true;
  if (node.kind === "group")
    return kid(node, 1).kids.every((member) => member.kind === "function" || !runsCode(member));
  if (node.kind === "assign")
    return node.text === "declare" && names.length > 0 && (!!moduleLoadedBy(kid(node, 1)) || !runsCode(kid(node, 1)));
  return /^(TS(TypeAlias|Interface)Declaration|(struct|enum|type)_item)$/.test(node.text);
}

function runsCode(value: Node): boolean {
  let runs = false;
  walk(value, (node) => {
    runs ||= node.kind === "call" || (node.kind === "assign" && kid(node, 0).kind !== "name");
    return node.kind !== "function";
  });
  return runs;
}

/** A new test must not turn the others off, or overwrite something that they share. */
function keepsToItself({ node, marks, source }: Test): boolean {
  const overwrites = replacementsIn(node).some(
    (each) => !each.isShadow && each.node.kind === "assign" && isOwnImport(source, each.path),
  );
  return !overwrites && !marks.some(({ category }) => category === "test.focused");
}
