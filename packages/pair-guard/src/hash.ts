import fs from "node:fs";
import path from "node:path";
import { git, headCommit, sha256, statIfPresent } from "@checkrein/workspace";

/** The `source_sha` of files as they are now. Lengths come first, so that no two sets of files give the same bytes. */
export async function hashFiles(root: string, files: readonly string[]): Promise<string> {
  const names = files.map((file) => Buffer.from(file)).sort((a, b) => a.compare(b));
  const parts: Buffer[] = [];
  for (const name of names) parts.push(name, await contentOf(root, name.toString()));
  return sha256(Buffer.concat(parts.flatMap((part) => [Buffer.from(`${part.length}:`), part])));
}

async function contentOf(root: string, name: string): Promise<Buffer> {
  const file = path.join(root, name);
  if (statIfPresent(file)?.isFile()) return fs.readFileSync(file);
  const stats = statIfPresent(file, fs.lstatSync);
  if (stats?.isSymbolicLink()) return fs.readlinkSync(file, "buffer");
  const commit = stats?.isDirectory() ? await submoduleCommit(root, name) : undefined;
  return Buffer.from(commit ?? "<deleted>");
}

/** The commit that is checked out there, else the recorded one, since CI often leaves a submodule empty. */
async function submoduleCommit(root: string, name: string): Promise<string | undefined> {
  const cwd = path.join(root, name);
  if (fs.existsSync(path.join(cwd, ".git"))) return (await headCommit({ cwd })) ?? "";
  return /^160000 (\w+)/.exec(await git(["ls-files", "--stage", "--", `:(literal)${name}`], { cwd: root }))?.[1];
}
