// Text that is only partly known stays a string, with marks in it, so that it can pass through variables, pipes and
// `sh -c` like any other. The marks are Unicode noncharacters, which are set aside for such use.

/** Text that only running the command would reveal. */
export const UNKNOWN = "\uFDD0";
/** A variable that nothing has set. The agent's shell may know it, but it may well be empty. */
export const UNSET = "\uFDD1";
/** Text that comes from the network. */
export const DOWNLOAD = "\uFDD2";
/** Precedes a `*`, `?` or `[` that is a wildcard. */
export const GLOB = "\uFDD3";
/** A path segment for any number of folders. At the end of a path, it is everything below. */
export const ANY_DEPTH = "\uFDD4";

export function isKnown(text: string): boolean {
  return !/[\uFDD0-\uFDD2]/.test(text);
}

export function isPattern(text: string): boolean {
  return /[\uFDD3\uFDD4]/.test(text);
}

export function isLiteral(text: string): boolean {
  return isKnown(text) && !isPattern(text);
}

export function startsUnknown(text: string): boolean {
  return !isKnown(text.charAt(0));
}

export function markWildcards(text: string): string {
  return text.replace(/[*?]|\[(?=[^\]]{1,64}\])/g, `${GLOB}$&`);
}

/** Keeps input from posing as a mark. */
export function withoutMarks(text: string): string {
  return text.replace(/[\uFDD0-\uFDEF]/g, "\uFFFD");
}

/** As a person would write it. */
export function display(text: string): string {
  return text
    .replaceAll(GLOB, "")
    .replaceAll(ANY_DEPTH, "**")
    .replace(/[\uFDD0-\uFDD2]/g, "…");
}
