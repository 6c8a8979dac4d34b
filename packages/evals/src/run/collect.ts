// What an agent left in its workspace.
import fs from "node:fs";
import path from "node:path";
import { isWithin, statIfPresent } from "@checkrein/workspace";
import { SNAPSHOT_MANIFEST } from "../artifact-snapshot.js";
import type { Fixtures } from "../project/fixtures.js";
import { hashFile, isInstalledOrGit, walk } from "../tree.js";
import type { Driver } from "../types/plugins.js";
import type { Artifact, ArtifactIndex } from "../types/records.js";

interface Collection {
  runDir: string;
  fixtures: Fixtures | undefined;
  maxFiles: number;
  /** What the driver says that there is. */
  named: Awaited<ReturnType<Driver["collect"]>>;
}

const LARGEST_DIFFED_BYTES = 1024 * 1024;

/** Indexes the regular files. `isCut` says that there were more than `maxFiles`. */
export function collect({ runDir, fixtures, maxFiles, named }: Collection): {
  index: ArtifactIndex;
  isCut: boolean;
} {
  const workspace = path.join(runDir, "artifacts");
  // The agent may have removed it, or put a link in its place.
  if (!statIfPresent(workspace, fs.lstatSync)?.isDirectory()) {
    fs.rmSync(workspace, { force: true });
    fs.mkdirSync(workspace);
  }
  const isInSnapshot = (folder: string): boolean =>
    folder !== "." &&
    (fs.existsSync(path.join(workspace, folder, SNAPSHOT_MANIFEST)) || isInSnapshot(path.posix.dirname(folder)));

  const files: Artifact[] = [];
  let isCut = false;
  for (const { file, stats } of walk(workspace, (folder) => !isInstalledOrGit(folder) || isInSnapshot(folder))) {
    if (!stats.isFile()) continue;
    isCut = files.length >= maxFiles;
    if (isCut) break;
    const before = fixtures?.files.get(file);
    const hash = hashOfFile(path.join(workspace, file), stats);
    files.push({
      path: file,
      size: stats.size,
      sha256: hash,
      ...(hash !== before && { change: before === undefined ? "added" : "changed" }),
    });
  }
  for (const extra of named) {
    const known = extra.root === "cwd" ? undefined : files.find((file) => file.path === extra.path);
    const file = path.resolve(runDir, extra.path);
    const stats = extra.root === "cwd" ? statIfPresent(file) : undefined;
    if (known) Object.assign(known, { contentType: extra.contentType, meta: extra.meta });
    else if (stats?.isFile() && isWithin(runDir, file) && fs.realpathSync(file) === file) {
      files.push({ ...extra, size: stats.size, sha256: hashOfFile(file, stats) });
    }
  }

  const deleted = [...(fixtures?.files.keys() ?? [])].filter(
    (file) => !statIfPresent(path.join(workspace, file), fs.lstatSync)?.isFile(),
  );
  const changed = files.filter(({ change }) => change === "changed").map((file) => file.path);
  if (fixtures)
    for (const file of [...changed, ...deleted])
      keepOriginal(path.join(fixtures.dir, file), path.join(runDir, "before", file));
  return { index: { schemaVersion: 1, files, deleted }, isCut };
}

function hashOfFile(file: string, { mode }: fs.Stats): string {
  if ((mode & 0o400) === 0) fs.chmodSync(file, mode | 0o400);
  return hashFile(file);
}

function keepOriginal(from: string, to: string): void {
  if ((statIfPresent(from)?.size ?? Infinity) > LARGEST_DIFFED_BYTES) return;
  fs.mkdirSync(path.dirname(to), { recursive: true });
  fs.copyFileSync(from, to);
}
