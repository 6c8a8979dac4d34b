// A project as the old tools left it.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, type Environment, type Records } from "@checkrein/contracts";
import type { SourceFile } from "@checkrein/contracts/schema";
import {
  findHome,
  listFolder,
  readTextFile,
  requireRepository,
  resolveInside,
  statIfPresent,
} from "@checkrein/workspace";
import { LARGEST_MIB } from "./draft.js";

/** Where one agent host keeps its settings. */
export interface HostFolders {
  id: string;
  /** Relative to the project's root. */
  folder: string;
  /** Its own folder in the user's home. It is only ever read. Leave it out for a host that the project does not use. */
  userFolder?: string;
}

export interface Site {
  /** Any folder of the project. */
  cwd: string;
  hosts?: readonly HostFolders[];
  env?: Environment;
  /** What hooks have recorded about the project. Without it, the last verdict does not move. */
  projectRecords?: Records;
}

export class OldProject {
  readonly root: string;
  readonly commonDir: string;
  readonly hosts: readonly HostFolders[];
  readonly env: Environment;
  readonly projectRecords: Records | undefined;

  constructor({ cwd, hosts = [], env = process.env, projectRecords }: Site) {
    ({ root: this.root, commonDir: this.commonDir } = requireRepository(cwd));
    this.hosts = hosts;
    this.env = env;
    this.projectRecords = projectRecords;
  }

  /** Relative to the root, with `/`, or absolute if it lies outside. */
  nameOf(...steps: string[]): string {
    const file = path.resolve(this.root, ...steps);
    const relative = path.relative(this.root, file);
    const isOutside = relative.split(path.sep)[0] === ".." || path.isAbsolute(relative);
    return isOutside ? file : relative.replaceAll(path.sep, "/");
  }

  /** As `nameOf`, for a path as a person writes it in a variable. */
  placeOf(written: string): string {
    return this.nameOf(written.replace(/^(?:~|\$HOME|\$\{HOME\})(?=[/\\]|$)/, () => findHome(this.env)));
  }

  has(name: string): boolean {
    return statIfPresent(path.resolve(this.root, name)) !== undefined;
  }

  isFile(name: string): boolean {
    return statIfPresent(path.resolve(this.root, name))?.isFile() ?? false;
  }

  /** What a folder holds, as `nameOf` gives it. */
  list(folder: string): string[] {
    const place = path.resolve(this.root, folder);
    const names = listFolder(place).sort();
    return names.map((name) => this.nameOf(folder, name));
  }

  /** Without a BOM, and with `\n` line ends. Throws for bytes that would not survive the copy. */
  read(name: string): SourceFile | undefined {
    const text = this.peek(name, true);
    if (text === undefined) return undefined;
    const lost = text.indexOf("\ufffd");
    if (lost >= 0 && !process.getBuiltinModule("node:buffer").isUtf8(fs.readFileSync(path.resolve(this.root, name))))
      throw corrupt(name, text.slice(0, lost).split("\n").length, "this is not UTF-8. Save the file as UTF-8.");
    return { name, text };
  }

  /** For a file that is searched and not copied. A folder or a pipe of that name is none, unless it must be a file. */
  peek(name: string, mustBeFile = false): string | undefined {
    const text = mustBeFile || this.isFile(name) ? readTextFile(path.resolve(this.root, name), LARGEST_MIB) : undefined;
    return text?.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  }

  /** A folder outside the clone, or one that a link leads out to, may serve other projects too. */
  owns(name: string): boolean {
    const folder = path.dirname(path.resolve(this.root, name));
    return [this.root, this.commonDir].some((top) => resolveInside(top, path.relative(top, folder)) !== undefined);
  }
}

export function corrupt(name: string, line: number, problem: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_FILE", `${name}:${line}: ${problem}`);
}
