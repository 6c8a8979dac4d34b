// Rules that a config declares.
import type { Effects, Run } from "../effects/effects.js";
import { display, markWildcards } from "../marks.js";
import { globTakesIn, toPattern } from "../paths/globs.js";
import { join } from "../paths/names.js";
import { matchesText } from "../paths/patterns.js";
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
  const isListed = (path: string, isRecursive: boolean): boolean =>
    patterns.some((pattern) => globTakesIn(pattern, { path, isRecursive }, places.disk));
  const changes = [...writes, ...deletes].filter(({ path, isRecursive }) => isListed(path, isRecursive));
  if (programs.length + args.length === 0) return firstHarm(changes, () => harm);

  const namesListed = (run: Run, index: number): boolean =>
    changes.some(({ step }) => step === index + 1) ||
    run.args.some((arg) => isListed(places.disk.resolve(join(run.cwd, arg.replace(/^--?[\w-]+=/, ""))), false));
  const effect = runs.find(
    (run, index) =>
      (programs.length === 0 || programs.some((glob) => matches(glob.toLowerCase(), run.program))) &&
      args.every((glob) => hasArgument(run, glob)) &&
      (patterns.length === 0 || namesListed(run, index)),
  );
  return effect && { effect, harm };
}

function hasArgument({ args }: Run, glob: string): boolean {
  const words = glob.split(" ");
  return args.some((arg, at) => matches(glob, arg) || words.every((word, offset) => matches(word, args[at + offset])));
}

function matches(glob: string, text: string | undefined): boolean {
  return text !== undefined && matchesText(markWildcards(glob), display(text));
}

function listOf(globs: string | readonly string[] = []): readonly string[] {
  return typeof globs === "string" ? [globs] : globs;
}
