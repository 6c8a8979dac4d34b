// The files that a lesson speaks of.
import path from "node:path";
import { resolveInside, statIfPresent, tolerateFileErrors } from "@checkrein/workspace";

/** A name with a folder or an extension. */
const PATH_LIKE = /[./\\][\w\u0080-\uffff]/;
const MOST_PATHS = 20;
/** Room for the longest path, with brackets and a line number. */
const LONGEST_WORD = 300;

/** What may be a path inside the project, with `/`. Whether it exists is asked when it matters. */
export function pathsIn(text: string): string[] {
  if (!PATH_LIKE.test(text)) return [];
  const paths = new Set<string>();
  for (const word of text.split(/[\s|,;"'`<>“”‘’、。，]+/)) {
    if (word.length > LONGEST_WORD || !PATH_LIKE.test(word) || word.includes("://") || word.includes("*")) continue;
    const name = toRelative(word.replace(/^[([{]+|(?:[:#]L?\d+(?:[:-]\d+)*)?[)\]}.:!?]{0,4}$/g, ""));
    if (name !== undefined && paths.size < MOST_PATHS) paths.add(name);
  }
  return [...paths];
}

/** Undefined for a path that is absolute, or leads out of the project. */
export function toRelative(name: string): string | undefined {
  const tidy = path.posix.normalize(name.replaceAll("\\", "/")).replace(/\/$/, "");
  return /^(?:$|\.$|\/|~|\.\.(?:\/|$)|[A-Za-z]:)/.test(tidy) || tidy.length > 240 ? undefined : tidy;
}

/** A link that leads out of the project does not count. */
export function existsInside(root: string, file: string): boolean {
  const isThere = (): boolean =>
    statIfPresent(path.join(root, file)) !== undefined && resolveInside(root, file) !== undefined;
  return !file.includes("\0") && tolerateFileErrors(isThere) === true;
}
