// The hygiene scan's two lists of exemptions, with one entry a line.
import { count } from "@checkrein/contracts";
import { regexOf } from "@checkrein/contracts/config";
import { listMove } from "../merging/config.js";
import { corrupt, type OldProject } from "../old-project.js";
import { discard, type Importer, type Step } from "../step.js";

export const IGNORE_LIST = ".fluxpoint-hygiene-ignore";
export const ALLOW_LIST = ".fluxpoint-hygiene-allow";

/** JavaScript accepts grep's classes, and takes them for other characters. */
const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alnum: "A-Za-z0-9",
  alpha: "A-Za-z",
  blank: String.raw` \t`,
  digit: "0-9",
  lower: "a-z",
  punct: "!-/:-@[-`{-~",
  space: String.raw`\s`,
  upper: "A-Z",
  xdigit: "0-9A-Fa-f",
};

export const ignoreList: Importer = (old) => {
  const globs = entriesOf(old, IGNORE_LIST).map(({ text }) => text.trim());
  // Here, exceptions with nothing to be excepted from would exempt every other file.
  const isEmpty = globs.every((glob) => glob.startsWith("!"));
  return stepsFor(old, IGNORE_LIST, "hygiene.exclude", "glob", isEmpty ? [] : globs);
};

export const allowList: Importer = (old) => {
  const patterns = entriesOf(old, ALLOW_LIST).map(({ text, line }) => {
    const pattern = text
      .replace(/\[:(\w+):\]/g, (whole, name: string) => POSIX_CLASSES[name] ?? whole)
      .replaceAll("(?P<", "(?<");
    try {
      regexOf(pattern);
    } catch (error) {
      const problem = "JavaScript cannot read this regular expression. Correct it, or delete it.";
      throw error instanceof SyntaxError ? corrupt(ALLOW_LIST, line, problem) : error;
    }
    return pattern;
  });
  return stepsFor(old, ALLOW_LIST, "hygiene.allow", "pattern", patterns);
};

function entriesOf(old: OldProject, name: string): { text: string; line: number }[] {
  const lines = old.read(name)?.text.split("\n") ?? [];
  return lines.flatMap((text, at) => (/^\s*(?:#|$)/.test(text) ? [] : { text, line: at + 1 }));
}

function stepsFor(old: OldProject, name: string, key: string, noun: string, items: readonly string[]): Step[] {
  if (items.length > 0) return [listMove(name, key, `${key}: ${count(items.length, noun)}`, items)];
  return old.has(name) ? [discard(name, "it exempts nothing")] : [];
}
