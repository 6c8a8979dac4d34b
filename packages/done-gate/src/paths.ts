// Which paths count as the project's code.
import { LOCAL_FOLDER, PROJECT_FOLDER } from "@checkrein/contracts";
import { isPackage } from "@checkrein/workspace";

const PROSE = [/\.(md|markdown|rst|adoc|svg)$/i, /(^|\/)(README|LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|COPYING)(\.txt)?$/];
const INSTALLED_FOLDERS = new Set(["node_modules", ".venv", "venv", "__pycache__"]);
const OUTPUT_FOLDERS = new Set(["target", "dist", "build"]);

export function isProse(file: string): boolean {
  return PROSE.some((pattern) => pattern.test(file));
}

/** Whether a change to this path, relative to the root, calls for the checks. */
export function isCode(file: string, agentFolders: readonly string[]): boolean {
  const folders = file.split("/").slice(0, -1);
  return (
    !isProse(file) && !folders.some((name) => name === PROJECT_FOLDER || name === ".git" || agentFolders.includes(name))
  );
}

/** Whether an untracked path is installed, built or logged rather than written, even if git does not ignore it. */
export function disposableIn(root: string): (file: string, holdsTracked?: (folder: string) => boolean) => boolean {
  const packageFolders = new Map<string, boolean>([["", true]]);
  const isKnownPackage = (folder: string): boolean => {
    const known = packageFolders.get(folder) ?? isPackage(root, folder);
    packageFolders.set(folder, known);
    return known;
  };
  return (file, holdsTracked) => {
    const folders = file.split("/").slice(0, -1);
    const upTo = (depth: number): string => folders.slice(0, depth).join("/");
    // `src/build/` is source, and so is a `build/` with committed files. Only one at the top of a package is output.
    const isOutput = (name: string, depth: number): boolean =>
      OUTPUT_FOLDERS.has(name) && isKnownPackage(upTo(depth)) && !holdsTracked?.(upTo(depth + 1));
    if (file.startsWith(`${LOCAL_FOLDER}/`) || file.endsWith(".log")) return true;
    return folders.some((name, depth) => INSTALLED_FOLDERS.has(name) || isOutput(name, depth));
  };
}
