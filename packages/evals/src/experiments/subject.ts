// The subject's tree: what is in it, and private copies of it.
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { listSome } from "@checkrein/contracts";
import { removeFolderNow } from "@checkrein/workspace";
import picomatch from "picomatch";
import { definitionError, type Place } from "../definitions/parse.js";
import { hashFile, walk } from "../tree.js";
import type { Files } from "./candidates.js";

/** A hash for each name. */
export type Hashes = Record<string, string>;

/** In place of the hash of a link or a special file. */
const NOT_PLAIN = "not a plain file";

export function matcherOf(globs: readonly string[]): (file: string) => boolean {
  return picomatch(
    globs.map((glob) => glob.replace(/^\.\/|\/$/g, "")),
    { dot: true },
  );
}

/** A glob that matches only this path. */
export function literalGlob(file: string): string {
  return file.replace(/[\\*?[\]{}()!+@|^$]/g, "\\$&");
}

/** A glob that matches a folder leaves out all that is in it. */
export function hashTree(root: string, exclude: readonly string[], hash = hashFile): Hashes {
  const isExcluded = matcherOf(exclude);
  const entries = [...walk(root, (folder) => !isExcluded(folder))].filter(({ file }) => !isExcluded(file));
  return Object.fromEntries(
    entries.map(({ file, stats }) => [
      file,
      stats.isFile() ? `${hash(path.join(root, file))}${stats.mode & 0o100 ? "+x" : ""}` : NOT_PLAIN,
    ]),
  );
}

/** The names that were added, removed or changed. */
export function differing(before: Hashes, now: Hashes): string[] {
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}

/** Throws for a link anywhere in the tree, a glob that matches nothing, and a mutable file that is not UTF-8 text. */
export function readMutable(root: string, tree: Hashes, globs: readonly string[], { file }: Place): Files {
  const names = Object.keys(tree);
  const odd = names.filter((name) => tree[name] === NOT_PLAIN);
  if (odd.length > 0)
    throw definitionError(
      { file, path: ["subject", "root"] },
      `it holds links or special files: ${listSome(odd)}. Put plain copies there, or add them to "exclude".`,
    );
  const fault = (problem: string): Error => definitionError({ file, path: ["subject", "mutable"] }, problem);
  const spared = matcherOf(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  const mutable = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((glob) => {
      const isMatch = matcherOf([glob]);
      const matched = names.filter((name) => isMatch(name) && !spared(name));
      if (matched.length > 0) return matched;
      throw fault(`"${glob}" matches no file under ${root} that is not excluded. Correct it, or "exclude".`);
    });
  return Object.fromEntries(
    mutable.sort().map((name) => {
      const bytes = fs.readFileSync(path.join(root, name));
      if (!isUtf8(bytes) || bytes.includes(0)) throw fault(`${name} is not UTF-8 text. Make the glob narrower.`);
      return [name, bytes.toString("utf8")];
    }),
  );
}

/** Does `work` in a new copy of the subject that has these files in place of its own. Modes are kept. */
export async function withCopy<Result>(
  { root, tree }: { root: string; tree: Hashes },
  files: Files,
  scratch: string,
  work: (copy: string) => Promise<Result>,
): Promise<Result> {
  const copy = fs.mkdtempSync(path.join(scratch, "subject-"));
  try {
    const names = Object.keys(tree);
    for (const folder of new Set(names.map((name) => path.dirname(name))))
      if (folder !== ".") fs.mkdirSync(path.join(copy, folder), { recursive: true });
    for (const name of names) {
      const [from, to] = [path.join(root, name), path.join(copy, name)];
      const content = Object.hasOwn(files, name) ? files[name] : undefined;
      if (content === undefined) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
      else fs.writeFileSync(to, content, { mode: fs.statSync(from).mode });
    }
    return await work(copy);
  } finally {
    removeFolderNow(copy);
  }
}
