// What an agent left in its workspace.
import fs from "node:fs";
import path from "node:path";
import { sha256, statIfPresent } from "@checkrein/workspace";
import { SNAPSHOT_MANIFEST } from "../artifact-snapshot.js";
import type { Masker } from "../definitions/secrets.js";
import { isWithin } from "../project/discovery.js";
import type { Fixtures } from "../project/fixtures.js";
import { hashFile, isInstalledOrGit, walk } from "../tree.js";
import type { Driver } from "../types/plugins.js";
import type { Artifact, ArtifactIndex } from "../types/records.js";

interface Collection {
  runDir: string;
  fixtures: Fixtures | undefined;
  masker: Masker;
  maxFiles: number;
  /** What the driver says that there is. */
  named: Awaited<ReturnType<Driver["collect"]>>;
}

const LARGEST_MASKED_BYTES = 64 * 1024 * 1024;
const LARGEST_DIFFED_BYTES = 1024 * 1024;

/** Indexes the regular files, and masks secrets in them. `isCut` says that there were more than `maxFiles`. */
export function collect({ runDir, fixtures, masker, maxFiles, named }: Collection): {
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
    const { size, hash } = seal(path.join(workspace, file), stats, masker);
    files.push({
      path: file,
      size,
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
      const { size, hash } = seal(file, stats, masker);
      files.push({ ...extra, size, sha256: hash });
    }
  }

  const deleted = [...(fixtures?.files.keys() ?? [])].filter(
    (file) => !statIfPresent(path.join(workspace, file), fs.lstatSync)?.isFile(),
  );
  const changed = files.filter(({ change }) => change === "changed").map((file) => file.path);
  if (fixtures)
    for (const file of [...changed, ...deleted])
      keepOriginal(path.join(fixtures.dir, file), path.join(runDir, "before", file), masker);
  return { index: { schemaVersion: 1, files, deleted }, isCut };
}

function seal(file: string, { size, mode }: fs.Stats, masker: Masker): { size: number; hash: string } {
  if ((mode & 0o400) === 0) fs.chmodSync(file, mode | 0o400);
  if (size > LARGEST_MASKED_BYTES) return { size, hash: hashFile(file) };
  const bytes = fs.readFileSync(file);
  const masked = masker.bytes(bytes);
  if (masked !== bytes) {
    // It may be a hard link to one of the user's files.
    fs.rmSync(file);
    fs.writeFileSync(file, masked, { mode });
  }
  return { size: masked.length, hash: sha256(masked) };
}

function keepOriginal(from: string, to: string, masker: Masker): void {
  if ((statIfPresent(from)?.size ?? Infinity) > LARGEST_DIFFED_BYTES) return;
  fs.mkdirSync(path.dirname(to), { recursive: true });
  fs.writeFileSync(to, masker.bytes(fs.readFileSync(from)));
}
