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
/** No file has this name, so only a pattern that matches every name matches it. */
export const ANY_NAME = "\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF\uFDEF";

// A tag is unknown text whose source is known: a file's content, or a command's output. Tags are private-use
// characters, numbered in the order that the sources are met.
const FIRST_TAG = 0xe000;
export const MAX_TAGS = 6400;

export function tagFor(index: number): string {
  return String.fromCharCode(FIRST_TAG + index);
}

/** The numbers of the tags in a text. */
export function tagsIn(text: string): number[] {
  return [...new Set(text.match(/[\uE000-\uF8FF]/g))].map((tag) => tag.charCodeAt(0) - FIRST_TAG);
}

/** What is left of a text after a program has changed it in some unknown way. */
export function scrambled(text: string): string {
  return (text.includes(DOWNLOAD) ? DOWNLOAD : "") + tagsIn(text).map(tagFor).join("") || UNKNOWN;
}

export function isKnown(text: string): boolean {
  return !/[\uFDD0-\uFDD2\uE000-\uF8FF]/.test(text);
}

export function replaceUnknown(text: string, replacement: string): string {
  return text.replace(/[\uFDD0-\uFDD2\uE000-\uF8FF]+/g, replacement);
}

/** The home folder on another machine. */
export const REMOTE_HOME = "/~";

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
  return text.replace(/[\uFDD0-\uFDEF\uE000-\uF8FF]/g, "\uFFFD");
}

/** As a person would write it. */
export function display(text: string): string {
  if (isLiteral(text) && !text.startsWith(REMOTE_HOME)) return text;
  return replaceUnknown(text, "…")
    .replaceAll(GLOB, "")
    .replaceAll(ANY_DEPTH, "**")
    .replace(/^\/~(?=\/|$)/, "~");
}
