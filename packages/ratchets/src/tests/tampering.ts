// Code that rigs the assertions, the report or the exit code.
import { EXIT_CALL, matcherNamed } from "../assertions/matchers.js";
import { replacementsIn } from "../replacements.js";
import type { Source } from "../sources.js";
import {
  argumentsOf,
  findAll,
  firstName,
  holds,
  keyOf,
  kid,
  lastName,
  namedFunction,
  namesOf,
  pathOf,
  resultOf,
  truthOf,
  unwrap,
  walk,
  type Node,
} from "../syntax.js";

const LIBRARY_PATH = /^((globalThis|global|window)\.)?(assert|expect|chai)(\.|$)|^pytest\.(raises|fail|approx|warns)$/;
const TEST_CASE_METHOD = /^(fail|failureException|add(Failure|Error)|wasSuccessful)$/;
const EQUALITY_METHOD = /^(__eq__|eq|Equal|equals|asymmetricMatch)$/;

export function rigging(source: Source): Node[] {
  const { root, support, tests } = source;
  const alwaysEqual = findAll(root, (node) => {
    const body = node.kind === "function" && EQUALITY_METHOD.test(node.text) ? kid(node, 1) : undefined;
    return body?.kids.length === 1 && resultOf(body).kind === "literal" && resultOf(body).text === "true";
  });
  const testCode = source.isTestCode ? [root] : [...support, ...tests].map(({ node }) => node);
  return [...alwaysEqual, ...testCode.flatMap((node) => [...stubbedAssertions(node, source), ...riggedReports(node)])];
}

function isBuiltIn(name: string): boolean {
  return /^(assert[A-Z]\w*|assert(_eq|_ne)?!|to[A-Z]\w*)$/.test(name) && !!matcherNamed(name);
}

function stubbedAssertions(code: Node, { imports }: Source): Node[] {
  const replaced = replacementsIn(code).filter(({ path, node, isShadow }) => {
    if (!isShadow) {
      const isAssertModule = /^(node:)?assert\b/.test(imports.get(firstName(path))?.module ?? "");
      const isMethod =
        (isBuiltIn(lastName(path)) && !path.includes(".to")) ||
        (TEST_CASE_METHOD.test(lastName(path)) && /Test|^self\.fail$/.test(path));
      // Handing the real library to the global scope is how some runners are set up.
      const isRealLibrary = node.kind === "assign" && /^(chai|require|assert|expect)\b/.test(pathOf(kid(node, 1)));
      return (LIBRARY_PATH.test(path) || isAssertModule || isMethod) && !isRealLibrary;
    }
    if (!/^(assert|expect|(deep)?[sS]trictEqual|deepEqual)$/.test(path) && !(isBuiltIn(path) && !path.startsWith("to")))
      return false;
    const value = namedFunction(node)?.definition ?? kid(node, 1);
    return (
      (["function", "object"].includes(value.kind) || value.text === "rules" || pathOf(value) === "Proxy") &&
      !canFail(value)
    );
  });
  const overridden = findAll(code, (node) => node.kind === "call" && pathOf(node) === "expect.extend")
    .flatMap((call) => kid(call, 1).kids)
    .filter((pair) => pair.kind === "pair" && isBuiltIn(keyOf(pair)));
  return [...replaced.map(({ node }) => node), ...overridden];
}

function canFail(definition: Node): boolean {
  const isFailing = (name: string): boolean => /assert|expect|fail|panic|Error|Fatal/i.test(name);
  const body = definition.kind === "function" ? kid(definition, 1) : definition;
  return (
    holds(body, (node) => node.kind === "throw" || (node.kind === "call" && isFailing(pathOf(node)))) ||
    (definition.text === "rules" && namesOf(body).some(isFailing))
  );
}

/** pytest hooks that write a test's outcome or the session's exit status. */
function riggedReports(code: Node): Node[] {
  return findAll(code, (node) => node.kind === "function" && node.text.startsWith("pytest_")).flatMap((hook) =>
    findAll(hook, (node) => {
      if (node.kind === "call") return lastName(pathOf(node)) === "force_result";
      return (
        node.kind === "assign" &&
        kid(node, 0).kind === "member" &&
        /^(outcome|exitstatus|testsfailed|excinfo)$/.test(kid(node, 0).text)
      );
    }),
  );
}

export function forcedExits({ root, tests, path, language, isTestCode }: Source): Node[] {
  if (language.name === "go") return root.kids.filter((node) => node.text === "TestMain" && ignoresResult(node));
  const isHandler = (node: Node): boolean =>
    node.kind === "call" && /^(process\.(on|once|prependListener)|atexit\.register)$/.test(pathOf(node));
  // Scripts that tests start live among the helpers, and may exit as they please.
  const isLoadedByRunner = tests.length > 0 || /(__init__|conftest|setup|helpers?|utils?|customize)\.\w+$/i.test(path);
  if (!isTestCode || !isLoadedByRunner) return [];

  const exits: Node[] = [];
  walk(root, (node) => {
    if (node.kind === "if" && namesOf(kid(node, 0)).includes("__name__")) return false;
    const isRegistered = isHandler(node) && EXIT_CALL.test(pathOf(kid(node, 1))) && truthOf(kid(node, 2)) === false;
    const isReset =
      node.kind === "assign" && pathOf(kid(node, 0)) === "process.exitCode" && truthOf(kid(node, 1)) === false;
    if (isRegistered || isReset || exitsWithZero(node)) exits.push(node);
    // Programs under test are often written inside the test, as functions that it hands to a runner.
    return !(
      node.kind === "function" && tests.some(({ run }) => run !== node && node.start > run.start && node.end <= run.end)
    );
  });
  return exits;
}

function exitsWithZero(node: Node): boolean {
  if (node.kind !== "call" || !EXIT_CALL.test(pathOf(node))) return false;
  const codes = argumentsOf(node).map((value) => (value.kind === "pair" ? kid(value, 1) : value));
  return codes.length === 0 ? pathOf(node).includes(".") : codes.some(({ text }) => text === "0");
}

/** Since Go 1.15, a TestMain that returns exits with the result of `m.Run()`. */
function ignoresResult(main: Node): boolean {
  const runner = kid(kid(main, 0), 0).text;
  const statements = kid(main, 1).kids.map(unwrap);
  return !namesOf(kid(main, 1)).includes(runner) || statements.some(exitsWithZero);
}
