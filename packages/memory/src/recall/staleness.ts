// A kill may no longer hold once the file that it was about has changed.
import path from "node:path";
import { findRepository, git, statIfPresent } from "@checkrein/workspace";
import type { Recalled } from "./search.js";

export function markStale(results: readonly Recalled[], root: string): Promise<Recalled[]> {
  return Promise.all(
    results.map(async (result) => {
      const isKill = result.kind === "filed" && result.status === "killed";
      const isStale =
        isKill && result.when !== undefined && (await hasChanged(result.files, Date.parse(result.when), root));
      return isStale ? { ...result, isStale } : result;
    }),
  );
}

async function hasChanged(files: readonly string[], since: number, root: string): Promise<boolean> {
  const touched = files.filter((file) => (statIfPresent(path.join(root, file))?.mtimeMs ?? 0) > since);
  if (touched.length === 0 || !findRepository(root)) return touched.length > 0;
  // A checkout touches files without changing them.
  const ask = (...args: string[]): Promise<string> =>
    git(["--literal-pathspecs", ...args, "--", ...touched], { cwd: root, okExits: [128] });
  const [uncommitted, committed] = await Promise.all([
    ask("status", "--porcelain", "--ignored"),
    ask("log", "-1", "--no-show-signature", "--format=%ct"),
  ]);
  return uncommitted !== "" || Number(committed) * 1000 > since;
}
