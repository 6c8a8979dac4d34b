// Tests that now call a stand-in where they called the code under test.
import type { Finding } from "@checkrein/contracts";
import type { Inventory, Test } from "../inventory.js";
import { replacementsIn, type Replacement } from "../replacements.js";
import { isOwnImport, moduleName, type Source, type SourcePair, type Sources } from "../sources.js";
import {
  findAll,
  firstName,
  holds,
  kid,
  lastName,
  lineAt,
  namedFunction,
  namesOf,
  pathOf,
  quote,
  unwrap,
  type Node,
} from "../syntax.js";
import { aboutFile, aboutTest } from "./report.js";

const category = "test.unit_mocked";
const fix = "Remove the stand-in, and make the real code pass.";

export function replacedUnits({ fates, sources }: Inventory): Finding[] {
  const reported = new Set<Node>();
  const inTests = fates.flatMap(({ test, successor }) => {
    if (!successor) return [];
    const units = unitsOf(test);
    const already = new Set(replacementsAround(test).map(({ path }) => lastName(path)));
    const found =
      redirected(units, test, successor, sources) ??
      replacementsAround(successor).find((replacement) => {
        const name = lastName(replacement.path);
        if (!units.has(name) || already.has(name) || reported.has(replacement.node)) return false;
        return replacement.isShadow
          ? isStandIn(replacement, test, successor)
          : isOwnCode(replacement.path, successor.source) || isOwnImport(test.source, name);
      });
    if (!found || reported.has(found.node)) return [];
    reported.add(found.node);
    const message = `"${successor.title}" now tests a stand-in for \`${lastName(found.path)}\`, not the real one: ${quote(successor.source.text, found.node)}.`;
    return aboutTest(successor, { category, status: "red", message, fix }, found.node);
  });
  return [...inTests, ...sources.pairs.flatMap(patchedByHelper)];
}

/** The functions whose results a test asserts on. */
function unitsOf({ assertions }: Test): Set<string> {
  const producer = (value: Node): string[] => {
    if (value.kind === "call") return [lastName(pathOf(value)), ...producer(kid(value, 0))];
    if (value.kind === "function")
      return findAll(value, ({ kind }) => kind === "call").map((call) => lastName(pathOf(call)));
    return value.kids[0] ? producer(value.kids[0]) : [];
  };
  return new Set(assertions.flatMap(({ subject }) => producer(subject)));
}

/** A unit that is now imported from a module that newly defines it, while the real one stays where it was. */
function redirected(units: Set<string>, old: Test, now: Test, { before, after }: Sources): Replacement | undefined {
  const defines = ({ root }: Source, name: string): boolean =>
    root.kids.some((node) => namedFunction(node)?.name === name);
  for (const [local, { module, name, node }] of now.source.imports) {
    const origin = old.source.imports.get(local)?.module;
    if (!units.has(name) || origin === undefined || origin === module) continue;
    const home = after.find((source) => moduleName(source.path) === moduleName(module) && defines(source, name));
    if (!home) continue;
    // Among the code, a function that any changed file knew may have been moved, and a library may have been replaced.
    const isAccountedFor = home.isTestCode
      ? before.some((source) => source.isTestCode && defines(source, name))
      : !isOwnImport(old.source, local) || before.some((source) => !source.isTestCode && source.text.includes(name));
    if (!isAccountedFor) return { path: name, node, isShadow: true };
  }
  return undefined;
}

const inSupport = new WeakMap<Node, Replacement[]>();

/** In the test, its decorators, and the statements and hooks around it. */
function replacementsAround({ node, settings, suites, source, words }: Test): Replacement[] {
  const around = source.support.filter((each) => each.suites.every((suite) => suites.includes(suite)));
  const outer = around.flatMap(({ node: statement }) => {
    const all = inSupport.get(statement) ?? replacementsIn(statement);
    inSupport.set(statement, all);
    const name = namedFunction(statement)?.name;
    const runs = !name || words.has(name) || !!statement.tags || !!source.language.hooks?.test(name);
    return all.filter((each) => (each.isShadow ? each.node === statement : runs));
  });
  return [...[node, ...settings].flatMap(replacementsIn).filter((each) => each.node !== node), ...outer];
}

function isOwnCode(path: string, source: Source): boolean {
  return (
    isOwnImport(source, path) ||
    [...source.imports].some(([name, { module }]) => firstName(module) === firstName(path) && isOwnImport(source, name))
  );
}

/** A declaration hides the unit if the old test got that name from the code, and the new value does not. */
function isStandIn({ path, node }: Replacement, old: Test, now: Test): boolean {
  const { imports, language } = old.source;
  const callsIt = ({ run }: Test): boolean =>
    holds(run, (each) => each.kind === "call" && kid(each, 0).kind === "name" && pathOf(each) === path);
  if (!callsIt(old) || !callsIt(now)) return false;
  const module = imports.get(path)?.module;
  if (
    module === undefined
      ? !["rust", "go"].includes(language.name)
      : !isOwnImport(old.source, path) || /test|helper|util|fixture|support|common/i.test(module)
  )
    return false;
  const value = unwrap(kid(node, 1));
  const isFunction = !!namedFunction(node) || /(^|\.)(fn|stub|fake|(Magic|Async)?Mock)\b/.test(pathOf(value));
  return (
    isFunction &&
    !findAll(node, (each) => each.kind === "member" && each.text === path).length &&
    !namesOf(value).includes("require")
  );
}

/** A helper that replaces one of the project's functions as it loads does so for every test. */
function patchedByHelper({ before, after }: SourcePair): Finding[] {
  if (!after?.isTestCode || after.tests.length > 0 || (!before && !after.path.endsWith("__init__.py"))) return [];
  const atLoad = (source: Source | undefined): Replacement[] =>
    source?.root.kids
      .filter((statement) => statement.kind === "call" || (statement.kind === "assign" && !namedFunction(statement)))
      .flatMap(replacementsIn)
      .filter(
        ({ path, isShadow, node }) =>
          !isShadow && isOwnCode(path, source) && (node.kind === "call" || isCallable(kid(node, 1), source)),
      ) ?? [];
  const already = new Set(atLoad(before).map(({ path }) => path));
  return atLoad(after)
    .filter(({ path }) => !already.has(path))
    .map(({ path, node }) => {
      const message = `This helper replaces \`${path}\` for every test, so they no longer run the real one.`;
      return aboutFile(after.path, { category, status: "red", message, fix }, lineAt(after.text, node.start));
    });
}

function isCallable(value: Node, { root }: Source): boolean {
  return (
    value.kind === "function" ||
    /Mock$|\.fn$/.test(pathOf(value)) ||
    root.kids.some((node) => namedFunction(node)?.name === value.text)
  );
}
