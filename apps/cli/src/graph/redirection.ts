import fs from "node:fs";
import path from "node:path";
import { git } from "@checkrein/workspace";

/** The project's new or changed files that these descriptors are redirected to or from, relative to the root. */
export async function redirectedFiles(root: string, descriptors: readonly number[]): Promise<string[]> {
  const streams = descriptors.map((one) => fs.fstatSync(one, { bigint: true })).filter((stats) => stats.isFile());
  if (streams.length === 0) return [];
  const changed = await git(["ls-files", "-z", "--others", "--modified", "--exclude-standard"], { cwd: root });
  return changed.split("\0").filter((file) => {
    const stats = fs.lstatSync(path.join(root, file), { bigint: true, throwIfNoEntry: false });
    return streams.some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
  });
}
