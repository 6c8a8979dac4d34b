// For an agent whose work is not on disk: a named folder of artifacts, written from a map.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, settleAll } from "@checkrein/contracts";
import { localPool, sha256 } from "@checkrein/workspace";

export const SNAPSHOT_MANIFEST = ".lux-snapshot.json";

export interface SnapshotManifest {
  schemaVersion: 1;
  name: string;
  files: { path: string; bytes: number; sha256: string }[];
  fileCount: number;
  bytes: number;
  baseSnapshot?: string;
  reusedFiles: number;
  reusedBytes: number;
}

type Content = string | Uint8Array;

export interface SnapshotRequest {
  artifactsDir: string;
  name: string;
  files: Readonly<Record<string, Content>> | ReadonlyMap<string, Content>;
  /** The name of an earlier snapshot, whose unchanged files are cloned rather than written. */
  baseSnapshot?: string;
  maxFiles?: number;
  maxBytes?: number;
  writeConcurrency?: number;
}

const refuse = (message: string): CheckreinError => new CheckreinError("CHECKREIN_BAD_SNAPSHOT", message);

/** The folder appears whole or not at all, and an existing one is never replaced. */
export async function writeArtifactSnapshot(request: SnapshotRequest): Promise<SnapshotManifest> {
  const {
    artifactsDir,
    name,
    baseSnapshot,
    maxFiles = 100_000,
    maxBytes = 256 * 1024 * 1024,
    writeConcurrency = 16,
  } = request;
  const given =
    request.files instanceof Map ? [...(request.files as ReadonlyMap<string, Content>)] : Object.entries(request.files);
  const contents = new Map(given.map(([file, content]) => [inside(file), Buffer.from(content as Content)]));
  const files = [...contents].map(([file, bytes]) => ({ path: file, bytes: bytes.length, sha256: sha256(bytes) }));
  const bytesOf = (some: typeof files): number => some.reduce((sum, file) => sum + file.bytes, 0);
  const target = path.join(artifactsDir, inside(name));
  if (files.length < given.length || contents.has(SNAPSHOT_MANIFEST))
    throw refuse(`The snapshot "${name}" names a path twice, or its own manifest.`);
  if (files.length > maxFiles || bytesOf(files) > maxBytes)
    throw refuse(`The snapshot "${name}" is over maxFiles or maxBytes.`);
  if (fs.existsSync(target)) throw refuse(`The snapshot "${name}" exists already. Give the new one another name.`);

  const baseDir = baseSnapshot === undefined ? undefined : path.join(artifactsDir, inside(baseSnapshot));
  const base = new Map(
    baseDir ? (await readArtifactSnapshotManifest(baseDir)).files.map((file) => [file.path, file.sha256]) : [],
  );
  const reused: typeof files = [];
  await fs.promises.mkdir(path.dirname(target), { recursive: true });
  const draft = await fs.promises.mkdtemp(`${target}.draft-`);
  const write = async (file: (typeof files)[number]): Promise<void> => {
    const [to, bytes] = [path.join(draft, file.path), contents.get(file.path) ?? Buffer.alloc(0)];
    await fs.promises.mkdir(path.dirname(to), { recursive: true });
    const from = baseDir && base.get(file.path) === file.sha256 ? path.join(baseDir, file.path) : undefined;
    // The base may have been edited since its manifest was written.
    if (from === undefined || !fs.existsSync(from) || !bytes.equals(await fs.promises.readFile(from)))
      return fs.promises.writeFile(to, bytes);
    await fs.promises.copyFile(from, to, fs.constants.COPYFILE_FICLONE);
    reused.push(file);
  };
  try {
    const pool = localPool(writeConcurrency);
    await settleAll(files.map((file) => pool.run({ perform: write }, file)));
    const manifest: SnapshotManifest = {
      schemaVersion: 1,
      name,
      files: files.toSorted((a, b) => (a.path < b.path ? -1 : 1)),
      fileCount: files.length,
      bytes: bytesOf(files),
      baseSnapshot,
      reusedFiles: reused.length,
      reusedBytes: bytesOf(reused),
    };
    await fs.promises.writeFile(path.join(draft, SNAPSHOT_MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
    await fs.promises.rename(draft, target);
    return manifest;
  } finally {
    await fs.promises.rm(draft, { recursive: true, force: true });
  }
}

/** Takes the snapshot's folder, or the artifacts' folder and the snapshot's name. */
export async function readArtifactSnapshotManifest(dir: string, name = "."): Promise<SnapshotManifest> {
  const file = path.join(dir, name, SNAPSHOT_MANIFEST);
  const manifest = JSON.parse(await fs.promises.readFile(file, "utf8")) as Partial<SnapshotManifest> | null;
  if (manifest?.schemaVersion !== 1 || !Array.isArray(manifest.files))
    throw refuse(`${file} is not a snapshot's manifest of version 1. A higher one needs a newer checkrein.`);
  return manifest as SnapshotManifest;
}

function inside(file: string): string {
  const plain = path.posix.normalize(file.replaceAll("\\", "/"));
  if (path.win32.isAbsolute(file) || /^\.\.?(\/|$)/.test(plain))
    throw refuse(`"${file}" must be a relative path that stays inside its folder.`);
  return plain;
}
