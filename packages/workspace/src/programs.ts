import path from "node:path";
import { statIfPresent } from "./files.js";

/** Where a program is, by the PATH or, if its name has a folder in it, from `rootDir`. Nothing is started. */
export function findProgram(
  program: string,
  rootDir: string,
  env: Readonly<Record<string, string | undefined>>,
): string | undefined {
  const isWindows = process.platform === "win32";
  const folders = /[\\/]/.test(program)
    ? [rootDir]
    : (env.PATH ?? env.Path ?? "").split(path.delimiter).filter(Boolean);
  const endings = isWindows ? ["", ...(env.PATHEXT ?? ".EXE;.CMD").split(";")] : [""];
  const candidates = folders.flatMap((folder) => endings.map((ending) => path.resolve(folder, program + ending)));
  return candidates.find((file) => {
    const stats = statIfPresent(file);
    return stats?.isFile() && (isWindows || (stats.mode & 0o111) !== 0);
  });
}
