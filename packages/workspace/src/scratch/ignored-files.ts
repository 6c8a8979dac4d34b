// What a project needs in order to run that git does not hold.
import fs from "node:fs";
import path from "node:path";
import { packageOf } from "../packages.js";
import type { Snapshots } from "../snapshots.js";
import { link, mirrorNodeModules } from "./node-modules.js";

const CACHE =
  /^(target|coverage|__pycache__|\.(git|tox|nox|turbo|cache|gradle|nyc_output|\w+_cache))$|\.(log|pyc|tsbuildinfo)$/;
const BUILD_OUTPUT = /^(dist|build|lib|out|es|esm|cjs|bin|obj|\.next|\.nuxt|\.output|\.svelte-kit)$|\.(o|a|class)$/;
const LARGEST_COPY = { bytes: 100 * 1024 * 1024, files: 10_000 };

/** The ignored and disposable paths, and the submodules. A wholly ignored folder is one entry. */
export async function listUnversioned(snapshots: Snapshots, tree: string, leftOut: string): Promise<string[]> {
  const [others, ignored, entries] = await Promise.all([
    snapshots.git(["ls-files", "-z", "--others", "--directory", "--exclude-standard"]),
    snapshots.git(["ls-files", "-z", "--others", "--directory", "--exclude-standard", "--ignored"]),
    snapshots.git(["ls-tree", "-r", "-t", "-z", tree]),
  ]);
  const versioned = new Set(entries.split("\0").map((line) => line.slice(line.indexOf("\t") + 1)));
  const modules = (await snapshots.read([`${tree}:.gitmodules`]))[0]?.toString() ?? "";
  const submodules = Array.from(modules.matchAll(/^\s*path\s*=\s*(.*\S)/gm), ([, folder = ""]) => folder);
  const listed = `${others}${ignored}`.split("\0").map((name) => name.replace(/\/$/, ""));
  const unversioned = [...new Set(listed)].filter(
    (name) => !versioned.has(name) && !name.startsWith(leftOut) && name !== "",
  );
  return [...unversioned, ...submodules.filter((folder) => versioned.has(folder))];
}

/**
 * Installed packages are linked and the rest is copied, so that a run writes nothing into the project. The build output
 * of a package whose code changed is left out: it was built from one version only, and must be built again.
 */
export function supplyUnversioned(
  names: readonly string[],
  root: string,
  scratch: string,
  changedPackages: ReadonlySet<string>,
): void {
  const room = { ...LARGEST_COPY };
  for (const name of names) {
    const [from, to, base] = [path.join(root, name), path.join(scratch, name), path.posix.basename(name)];
    const stats = fs.statSync(from, { throwIfNoEntry: false });
    if (!stats || CACHE.test(base) || (BUILD_OUTPUT.test(base) && changedPackages.has(packageOf(root, name)))) continue;
    fs.mkdirSync(path.dirname(to), { recursive: true });
    fs.rmSync(to, { recursive: true, force: true });

    if (base === "node_modules") mirrorNodeModules(from, root, scratch);
    else if (stats.isDirectory() && fs.existsSync(path.join(from, "pyvenv.cfg"))) link(from, to);
    else if (takeRoom(from, room))
      fs.cpSync(from, to, {
        recursive: true,
        verbatimSymlinks: true,
        mode: fs.constants.COPYFILE_FICLONE,
        filter: isCopied,
      });
  }
}

function isCopied(file: string): boolean {
  const stats = fs.lstatSync(file);
  return !CACHE.test(path.basename(file)) && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
}

/** Takes a path's size out of `room`, if it fits. Counting stops as soon as it does not. */
function takeRoom(start: string, room: typeof LARGEST_COPY): boolean {
  let { bytes, files } = room;
  for (let stack = [start], file = stack.pop(); file !== undefined; file = stack.pop()) {
    const stats = fs.lstatSync(file);
    [bytes, files] = [bytes - stats.size, files - 1];
    if (bytes < 0 || files < 0) return false;
    const folder = file;
    if (stats.isDirectory())
      for (const name of fs.readdirSync(folder)) if (!CACHE.test(name)) stack.push(path.join(folder, name));
  }
  Object.assign(room, { bytes, files });
  return true;
}
