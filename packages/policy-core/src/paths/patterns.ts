// Globs are compared with the paths that matter rather than expanded, so a verdict costs the same in a tree of any size.
import { ANY_DEPTH, ANY_NAME, GLOB, isLiteral, isPattern } from "../marks.js";
import { isAtOrBelow, segmentsOf } from "./names.js";

/** Where a pattern lies, seen from a path. */
export type Relation = "above" | "same" | "below" | "apart";

/** Ignores case, since the file system may. */
export function relate(pattern: string, path: string): Relation {
  if (!pattern.startsWith("/")) return "apart";
  return (isPattern(pattern) ? relatePattern : relatePath)(pattern.toLowerCase(), path.toLowerCase());
}

function relatePath(path: string, other: string): Relation {
  if (path === other) return "same";
  if (isAtOrBelow(path, other)) return "below";
  return isAtOrBelow(other, path) ? "above" : "apart";
}

function relatePattern(pattern: string, path: string): Relation {
  const start = pattern.slice(0, pattern.search(/[\uFDD3\uFDD4]/));
  if (!path.startsWith(start) && !isAtOrBelow(start, path)) return "apart";
  const steps = segmentsOf(pattern);
  const names = segmentsOf(path);
  if (names.length === 0) return "below";
  // Each way to have matched the steps so far, as the number of names that it used.
  let used = [0];
  for (const [index, step] of steps.entries()) {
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

/** Whether a pattern takes in the folder itself or, as `folder/*` does, whatever is in it. */
export function coversFolder(pattern: string, folder: string, isRecursive: boolean): boolean {
  const base = folder === "/" ? "" : folder;
  const contents = isPattern(pattern) ? [`${base}/${ANY_NAME}`, `${base}/.${ANY_NAME}`] : [];
  return [folder, ...contents].some((path) => {
    const relation = relate(pattern, path);
    return relation === "same" || (relation === "above" && isRecursive);
  });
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
