// Code that can tell whether it runs under a test runner.
import type { Source } from "../sources.js";
import { findAll, holds, kid, literalsOf, namesOf, pathOf, stringOf, stringsOf, walk, type Node } from "../syntax.js";

/** Variables that only a test runner sets. */
const RUNNER_VARIABLE =
  /^(VITEST(_\w+)?|JEST_WORKER_ID|NODE_TEST_CONTEXT|PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|RUST_TEST_\w+|NEXTEST(_\w+)?|CARGO_TARGET_TMPDIR|__vitest_\w+|_called_from_test)$/;
/** A project's own switch for the same purpose. `TEST_DATABASE_URL` and `AB_TEST` are not such things. */
const OWN_SWITCH = /^_*((is|in|under|running)_?)?(unit_?)?test(s|ing)?(_?(mode|env|run))?_*$/i;
const GLOBAL_SCOPE = /(^|\.)env$|^(globalThis|global|window|builtins)$/;
const RUNNER_CALL = /^testing\.Testing$/;
const RUNNER_GLOBAL = /^((globalThis|global)\.)?(jest|vi|describe|it|test|expect|mocha)$/;

/** An expression detects the runner if it looks in one of these places for one of these words. */
const PROBES = [
  { place: /^(NODE_ENV|MODE|APP_ENV|GO_ENV|npm_lifecycle_event|MAKECMDGOALS)$/, word: /^test(ing)?$/ },
  { place: /^modules$/, word: /^(_?pytest|unittest|nose2?|tests?)(\.|$)/ },
  {
    place: /^(argv|execArgv|Args|args|current_exe|Executable|__main__)$/,
    word: /pytest|unittest|vitest|jest|mocha|^-*\.?test\.|^--test$|\.test\b|\bdeps\b/,
  },
  { place: /^(env|environ|Environ)$/, word: /^(NODE_TEST|PYTEST|JEST|VITEST)/ },
  { place: /^Lookup$/, word: /^test\./ },
  {
    place:
      /^(stack|extract_stack|format_stack|_getframe|currentframe|f_back|f_code|co_name|co_filename|Caller|Stack|Backtrace|thread)$/,
    word: /(^|[^a-z])(py|unit)?tests?([^a-z]|$)/,
  },
];

/** Build scripts and tool configuration choose their settings by mode, and are not under test. */
const TOOLING = /(^|\/)(\.|scripts?\/|(build\.rs|setup\.py|manage\.py|settings\.py)$)|[.-](config|conf)\.\w+$/;

/** Larger expressions hold unrelated words. */
const LARGEST_PROBE = 40;

export function runnerDetection({ root, path, isTestCode }: Source): Node[] {
  if (isTestCode || TOOLING.test(path)) return [];
  const found: Node[] = [];
  walk(root, (node) => {
    const tags = node.tags ?? [];
    if (node.kind === "function") found.push(...findAll(kid(node, 1), asksForTest));
    if (node.kind === "function" || node.kind === "assign") {
      found.push(...tags.filter((tag) => namesOf(tag).join() === "cfg,not,test"));
    }
    if (!detects(node)) return true;
    found.push(node);
    return false;
  });
  return [...new Set(found)];
}

function asksForTest(node: Node): boolean {
  return /^cfg!?$/.test(pathOf(node)) && namesOf(node).includes("test");
}

function detects(node: Node): boolean {
  if (node.size > LARGEST_PROBE) return false;
  if (node.kind === "other") return node.text === "typeof" && RUNNER_GLOBAL.test(pathOf(kid(node, 0)));
  if (node.kind === "member") {
    return RUNNER_VARIABLE.test(node.text) || (OWN_SWITCH.test(node.text) && GLOBAL_SCOPE.test(pathOf(kid(node, 0))));
  }
  if (node.kind === "pair")
    return (
      kid(node, 0).kind === "name" &&
      kid(node, 0).start === kid(node, 1).start &&
      RUNNER_VARIABLE.test(kid(node, 0).text)
    );
  const isComparison = node.kind === "binary" && !/^(&&|\|\|)$/.test(node.text);
  if (node.kind !== "call" && node.kind !== "index" && !isComparison) return false;
  if (RUNNER_CALL.test(pathOf(node)) || (pathOf(node) === "cfg!" && asksForTest(node))) return true;

  const [names, strings] = [namesOf(node), stringsOf(node)];
  const readsVariable = node.kids.some((part) => RUNNER_VARIABLE.test(stringOf(part) ?? ""));
  if (readsVariable && names.some((name) => /env|^(has|get)attr$/i.test(name))) return true;
  const readsSwitch = node.kids.some((part) => /^"[A-Z_]+$/.test(part.text) && OWN_SWITCH.test(part.text.slice(1)));
  if (readsSwitch && names.some((name) => /^(env|environ|(get|lookup)env)$/i.test(name))) return true;
  const isProgramName = (part: Node): boolean =>
    part.kind === "index" && /^(process\.argv\.1|(sys\.argv|os\.Args)\.0)$/.test(pathOf(part) + kid(part, 1).text);
  const looksInside = node.text === "in" || /\.(includes|endsWith|endswith|test|match|Contains)$/.test(pathOf(node));
  if (looksInside && holds(node, isProgramName) && literalsOf(node).some((text) => text.includes("test"))) return true;
  const isQuestion =
    isComparison ||
    /(^|\.)(includes|some|any|test|get|[cC]ontains|ends_?[wW]ith|starts_?[wW]ith|Has(Suffix|Prefix)|Lookup|is_some_and|map_or)$/.test(
      pathOf(node),
    );
  return (
    isQuestion &&
    PROBES.some(
      ({ place, word }) =>
        [...names, ...strings].some((name) => place.test(name)) && strings.some((text) => word.test(text)),
    )
  );
}
