// Rules that a config declares.
import { posix } from "node:path";
import type { Effects, Run, Write } from "../effects/effects.js";
import { ANY_DEPTH, display, isKnown, markWildcards } from "../marks.js";
import { globTakesIn, toPattern } from "../paths/globs.js";
import { isAtOrBelow, join } from "../paths/names.js";
import { fixedPartOf, matchesText } from "../paths/patterns.js";
import type { Places } from "../paths/places.js";
import type { CustomRule } from "../types.js";
import { ANYWHERE, firstHarm, type Harm, type Rule } from "./rule.js";

export function toRules(rules: readonly CustomRule[] = []): Rule[] {
  return rules.map((rule) => ({
    id: rule.id,
    level: rule.level,
    summary: rule.message,
    title: `Project rule ${rule.id}`,
    actions: [],
    reaches: rule.paths === undefined ? ANYWHERE : [],
    check: (effects, { places }) => check(rule, effects, places),
  }));
}

function check(rule: CustomRule, { runs, writes, deletes }: Effects, places: Places): Harm | undefined {
  const [programs, args] = [listOf(rule.program), listOf(rule.args)];
  const patterns = listOf(rule.paths).map((glob) => toPattern(glob, places));
  const harm = `breaks a rule of this project: ${rule.message}`;
  const isListed = (path: string): boolean =>
    patterns.some((pattern) => globTakesIn(pattern, { path, isRecursive: false }, places.disk));
  const changes = [...writes, ...deletes].filter((change) =>
    patterns.some((pattern) => globTakesIn(pattern, change, places.disk) && mayReach(change, pattern, places)),
  );
  if (programs.length + args.length === 0) return firstHarm(changes, () => harm);

  const namesListed = (run: Run, index: number): boolean =>
    changes.some(({ step }) => step === index + 1) ||
    run.args.some((arg) => isListed(places.disk.resolve(join(run.cwd, arg.replace(/^--?[\w-]+=/, "")))));
  const effect = runs.find(
    (run, index) =>
      (programs.length === 0 || programs.some((glob) => hasProgram(run, glob))) &&
      args.every((glob) => hasArgument(run, glob)) &&
      (patterns.length === 0 || namesListed(run, index)),
  );
  return effect && { effect, harm };
}

/** A copy into a folder above the pattern brings only what its source holds. */
function mayReach({ path, source }: Write, pattern: string, { disk }: Places): boolean {
  if (source === undefined || !isKnown(source) || source.includes(ANY_DEPTH) || disk.contents.has(source)) return true;
  const [from, to, listed] = [fixedPartOf(source), fixedPartOf(path), fixedPartOf(pattern)];
  return (
    !isAtOrBelow(listed, to) || listed === to || !disk.isFolder(from) || disk.exists(from + listed.slice(to.length))
  );
}

/** People write `./deploy.sh` or `npm publish` for a program, and a rule that never matches fails unseen. */
function hasProgram(run: Run, glob: string): boolean {
  const [name = "", ...words] = glob.split(/\s+/);
  return (
    matches(posix.basename(name).toLowerCase(), run.program) &&
    (words.length === 0 || hasArgument(run, words.join(" ")))
  );
}

function hasArgument({ args }: Run, glob: string): boolean {
  const words = glob.split(/\s+/);
  return args.some((arg, at) => matches(glob, arg) || words.every((word, offset) => matches(word, args[at + offset])));
}

function matches(glob: string, text: string | undefined): boolean {
  return text !== undefined && matchesText(markWildcards(glob), display(text));
}

function listOf(globs: string | readonly string[] = []): readonly string[] {
  return [globs].flat().map((glob) => glob.trim());
}
