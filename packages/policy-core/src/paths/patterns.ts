// Globs are compared with the paths that matter rather than expanded, so a verdict costs the same in a tree of any size.
import { ANY_DEPTH, ANY_NAME, GLOB, isLiteral, isPattern } from "../marks.js";
import { isAtOrBelow, segmentsOf } from "./names.js";

/** Where a pattern lies, seen from a path. */
export type Relation = "above" | "same" | "below" | "apart";

export type Relator = (path: string) => Relation;

/** Ignores case, since the file system may. */
export function relate(pattern: string, path: string): Relation {
  return relatorOf(pattern)(path);
}

/** `relate`, with the pattern read once for many paths. */
export function relatorOf(pattern: string): Relator {
  if (!pattern.startsWith("/")) return () => "apart";
  const lower = pattern.toLowerCase();
  if (!isPattern(pattern)) return (path) => relatePath(lower, path.toLowerCase());
  const start = lower.slice(0, lower.search(/[\uFDD3\uFDD4]/));
  const steps = segmentsOf(lower);
  return (named) => {
    const path = named.toLowerCase();
    return path.startsWith(start) || isAtOrBelow(start, path) ? relateSteps(steps, segmentsOf(path)) : "apart";
  };
}

function relatePath(path: string, other: string): Relation {
  if (path === other) return "same";
  if (isAtOrBelow(path, other)) return "below";
  return isAtOrBelow(other, path) ? "above" : "apart";
}

function relateSteps(steps: readonly string[], names: readonly string[]): Relation {
  let index = 0;
  while (index < names.length && steps[index] === names[index] && !isPattern(steps[index] ?? "")) index++;
  if (index === names.length) return "below";
  // Each way to have matched the steps so far, as the number of names that it used.
  let used = [index];
  for (; index < steps.length; index++) {
    const step = steps[index] ?? "";
    used =
      step === ANY_DEPTH
        ? range(Math.min(...used), names.length)
        : used.filter((at) => matchesName(step, names[at] ?? "")).map((at) => at + 1);
    if (used.length === 0) return "apart";
    if (used.includes(names.length)) return index === steps.length - 1 ? "same" : "below";
  }
  return "above";
}

/** The path up to its first wildcard or unknown part. */
export function fixedPartOf(pattern: string): string {
  const names = pattern.split("/");
  const end = names.findIndex((name) => !isLiteral(name));
  return end < 0 ? pattern : names.slice(0, end).join("/") || "/";
}

/** Tells whether a pattern takes in a path. */
export function takerOf(pattern: string, isRecursive: boolean): (path: string) => boolean {
  const relateTo = relatorOf(pattern);
  return (path) => {
    const relation = relateTo(path);
    return relation === "same" || (relation === "above" && isRecursive);
  };
}

/** Whether a pattern takes in the folder itself or, as `folder/*` does, whatever is in it. */
export function coversFolder(pattern: string, folder: string, isRecursive: boolean): boolean {
  return firstCovered(pattern, [folder], isRecursive) !== undefined;
}

export function firstCovered(pattern: string, folders: readonly string[], isRecursive: boolean): string | undefined {
  const takesIn = takerOf(pattern, isRecursive);
  const contents = isPattern(pattern) ? [`/${ANY_NAME}`, `/.${ANY_NAME}`] : [];
  return folders.find(
    (folder) => takesIn(folder) || contents.some((name) => takesIn(folder === "/" ? name : folder + name)),
  );
}

/** As in the shell, a wildcard does not match a leading dot. */
export function matchesName(pattern: string, name: string): boolean {
  if (!pattern.includes(GLOB)) return pattern === name;
  return (pattern.startsWith(".") || !name.startsWith(".")) && matchesText(pattern, name);
}

/** Tracks positions rather than building a regular expression, which a pattern could make backtrack for ever. */
export function matchesText(pattern: string, text: string): boolean {
  const ending = /^\uFDD3\*([^\uFDD3]*)$/.exec(pattern)?.[1];
  if (ending !== undefined) return text.endsWith(ending);
  let positions = [0];
  for (const [token] of pattern.matchAll(/\uFDD3+(?:\[[!^]?.[^\]]{0,64}\]|.)|./gs)) {
    const wildcard = token.startsWith(GLOB) ? token.replaceAll(GLOB, "") : undefined;
    const fits = (character: string): boolean =>
      wildcard === undefined ? character === token : wildcard === "?" || isInBrackets(character, wildcard);
    positions =
      wildcard === "*"
        ? range(positions[0] ?? 0, text.length + 1)
        : positions.filter((at) => at < text.length && fits(text.charAt(at))).map((at) => at + 1);
    if (positions.length === 0) return false;
  }
  return positions.includes(text.length);
}

function isInBrackets(character: string, brackets: string): boolean {
  const isNegated = /^\[[!^]/.test(brackets);
  const members = [...brackets.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return isNegated !== members.some(([, first = "", last = first]) => first <= character && character <= last);
}

function range(from: number, before: number): number[] {
  const numbers = [];
  for (let number = from; number < before; number++) numbers.push(number);
  return numbers;
}
