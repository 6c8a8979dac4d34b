// The folders that an attempt starts from.
import fs from "node:fs";
import path from "node:path";
import { listFolder, statIfPresent } from "@checkrein/workspace";
import { definitionError, suggest, type Place } from "../definitions/parse.js";
import { hashOf } from "../definitions/values.js";
import { hashFile, walk } from "../tree.js";

export interface Fixtures {
  dir: string;
  /** Each file's SHA-256, by its path. */
  files: ReadonlyMap<string, string>;
  hash: string;
}

/** Throws if it is missing, or holds anything but files and folders. `isKept` gets absolute paths. */
export function readFixtures(dir: string, place: Place, isKept: (file: string) => boolean = () => true): Fixtures {
  if (!statIfPresent(dir)?.isDirectory()) {
    const siblings = listFolder(path.dirname(dir));
    const folders = siblings.filter((name) => !name.includes("."));
    throw definitionError(
      place,
      `${dir} is not a folder.${suggest(path.basename(dir), folders) || " Make it, or correct the path."}`,
    );
  }
  const files = new Map<string, string>();
  const executable: string[] = [];
  for (const { file, stats } of walk(dir, (folder) => isKept(path.join(dir, folder)))) {
    if (!isKept(path.join(dir, file))) continue;
    if (!stats.isFile())
      throw definitionError(
        place,
        `${path.join(dir, file)} is a link or a special file. Put a plain copy in its place.`,
      );
    files.set(file, hashFile(path.join(dir, file)));
    if (stats.mode & 0o100) executable.push(file);
  }
  return { dir, files, hash: hashOf([[...files], executable]) };
}

/** Modes are kept, and a file that is there already is replaced. */
export function layOver(target: string, { dir }: Pick<Fixtures, "dir">): void {
  fs.cpSync(fs.realpathSync(dir), target, { recursive: true, mode: fs.constants.COPYFILE_FICLONE });
}
