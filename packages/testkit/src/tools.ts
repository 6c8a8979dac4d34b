import fs from "node:fs";
import path from "node:path";

const EVERYDAY_TOOLS = `
  awk basename bash cat chmod cp cut date diff dirname env find git grep head id ln ls mkdir mktemp mv npm npx
  printf ps pwd readlink rm rmdir sed sh sleep sort tail tee test touch tr true uname wc which xargs`
  .trim()
  .split(/\s+/);

/** `ip` lives in these, which an ordinary user's PATH often lacks. */
const SYSTEM_FOLDERS = ["/usr/sbin", "/sbin"];

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), ...SYSTEM_FOLDERS];
  return folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name))
    .find((file) => fs.existsSync(file));
}

/**
 * Fills `folder` with links to this Node, the everyday tools and `extras` (names or absolute paths), and returns it.
 * As the whole PATH, it keeps any agent installed on this machine out of reach. Missing programs are left out.
 */
export function linkTools(folder: string, extras: readonly string[] = []): string {
  const files = [...EVERYDAY_TOOLS, ...extras].flatMap((tool) =>
    path.isAbsolute(tool) ? tool : (findProgram(tool) ?? []),
  );
  const links = new Map(files.map((file) => [path.basename(file), file])).set("node", process.execPath);
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, file] of links) fs.symlinkSync(file, path.join(folder, name));
  return folder;
}
