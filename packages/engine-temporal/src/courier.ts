// A parcel is a list of paths, each with the hash of its content. The list is itself a blob.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, settleAll, type Courier } from "@checkrein/contracts";
import { localPool, statIfPresent } from "@checkrein/workspace";
import { measure, type Blobs } from "./store/blobs.js";

type Entry =
  | { path: string; type: "file"; hash: string; mode: number }
  | { path: string; type: "link"; target: string }
  | { path: string; type: "folder"; mode: number };

const VERSION = 1;
const TRANSFERS = 8;
const MOST_REMEMBERED = 200_000;
/** A file this young could change again within the same tick of its clock. */
const SETTLED_MS = 2000;

export function createCourier(blobs: Blobs, onNotice?: (notice: string) => void): Courier {
  const transfers = localPool(TRANSFERS);
  /** A campaign sends nearly the same tree with each call. */
  const known = new Map<string, { stamp: string; hash: string }>();

  /** Waits for all, also when one fails, so that nothing is still being written afterwards. */
  function each<Item, Result>(items: readonly Item[], perform: (item: Item) => Promise<Result>): Promise<Result[]> {
    return settleAll(items.map((item) => transfers.run({ perform }, item)));
  }

  async function upload(file: string, stats: fs.Stats): Promise<string> {
    const stamp = [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino].join();
    const earlier = known.get(file);
    const hash = earlier?.stamp === stamp ? earlier.hash : await blobs.putFile(file);
    if (known.size > MOST_REMEMBERED) known.clear();
    if (Date.now() - stats.ctimeMs > SETTLED_MS) known.set(file, { stamp, hash });
    return hash;
  }

  async function entriesOf(parcel: string): Promise<Entry[]> {
    const { version, entries } = (await blobs.getValue(parcel)) as { version?: number; entries: Entry[] };
    if (version === VERSION) return entries;
    throw new CheckreinError(
      "CHECKREIN_NEWER_FORMAT",
      `The parcel ${parcel} is of another checkrein. Upgrade this one.`,
    );
  }

  return {
    async pack(folder, files = everythingIn(folder)) {
      const entries = await each([...new Set(files)].sort(), (name) => entryFor(path.join(folder, name), name, upload));
      return blobs.putValue({ version: VERSION, entries: entries.flat() });
    },

    async unpack(parcel, folder, since) {
      const [entries, before] = [await entriesOf(parcel), since === undefined ? [] : await entriesOf(since)];
      const [names, same] = [new Set(entries.map((entry) => entry.path)), new Set(before.map(identityOf))];
      fs.mkdirSync(folder, { recursive: true });
      /** Edited since, or never sent. It is hashed but not uploaded, as it may be a secret. */
      const isOwnWork = async (entry: Entry): Promise<boolean> => {
        if (since === undefined) return false;
        const [here] = await entryFor(placeFor(folder, entry.path), entry.path, async (at) => (await measure(at)).hash);
        if (!here || here.type === "folder") return false;
        return !same.has(identityOf(here)) && identityOf(here) !== identityOf(entry);
      };
      for (const entry of before.filter(({ path: name, type }) => type !== "folder" && !names.has(name))) {
        if (await isOwnWork(entry))
          onNotice?.(`A worker deleted ${entry.path}, which has changed here, so it is kept.`);
        else fs.rmSync(placeFor(folder, entry.path), { force: true });
      }
      const changed = await each(
        entries.filter((entry) => !same.has(identityOf(entry))),
        async (entry): Promise<Entry> => {
          if (!(await isOwnWork(entry))) return entry;
          const beside = `${entry.path}.from-worker-${parcel.slice(0, 8)}`;
          onNotice?.(`${entry.path} is not as the worker had it, so it is kept. The worker's version is ${beside}.`);
          return { ...entry, path: beside };
        },
      );
      // Links come last, so that no file is written through one.
      await each(changed, async (entry) => {
        if (entry.type === "link") return;
        const file = makeRoomFor(folder, entry);
        if (entry.type === "file") await blobs.getFile(entry.hash, file, entry.mode);
        else fs.mkdirSync(file, { recursive: true, mode: entry.mode | 0o700 });
      });
      for (const entry of changed) if (entry.type === "link") fs.symlinkSync(entry.target, makeRoomFor(folder, entry));
      return [...names];
    },
  };
}

async function entryFor(
  file: string,
  name: string,
  hashOf: (file: string, stats: fs.Stats) => Promise<string>,
): Promise<Entry[]> {
  const stats = statIfPresent(file, fs.lstatSync);
  if (stats?.isSymbolicLink()) return [{ path: name, type: "link", target: fs.readlinkSync(file) }];
  if (stats?.isDirectory()) return [{ path: name, type: "folder", mode: stats.mode & 0o777 }];
  // A pipe or a socket has no content.
  if (!stats?.isFile()) return [];
  return [{ path: name, type: "file", hash: await hashOf(file, stats), mode: stats.mode & 0o777 }];
}

/** Of a mode, only whether it is executable: the rest follows each machine's umask. */
function identityOf(entry: Entry): string {
  const content =
    entry.type === "file" ? [entry.hash, entry.mode & 0o100] : entry.type === "link" ? [entry.target] : [];
  return JSON.stringify([entry.path, entry.type, ...content]);
}

function everythingIn(folder: string, from = ""): string[] {
  return fs.readdirSync(path.join(folder, from), { withFileTypes: true }).flatMap((entry) => {
    const name = from ? `${from}/${entry.name}` : entry.name;
    return entry.isDirectory() ? [name, ...everythingIn(folder, name)] : name;
  });
}

function makeRoomFor(folder: string, { path: name, type }: Entry): string {
  const file = placeFor(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const there = statIfPresent(file, fs.lstatSync);
  // What is left in a folder that became a file was never sent, so that fails rather than losing it.
  if (there?.isDirectory() && type !== "folder") fs.rmdirSync(file);
  else if (there && !there.isDirectory() && type !== "file") fs.rmSync(file);
  return file;
}

function placeFor(folder: string, name: string): string {
  const steps = name.split(path.sep === "/" ? "/" : /[\\/:]/);
  const isLink = (depth: number): boolean =>
    statIfPresent(path.join(folder, ...steps.slice(0, depth)), fs.lstatSync)?.isSymbolicLink() === true;
  if (steps.some((step, depth) => ["", ".", ".."].includes(step) || (depth > 0 && isLink(depth)))) {
    throw new CheckreinError(
      "CHECKREIN_BAD_FILE",
      `A parcel holds ${JSON.stringify(name)}, which leads out of ${folder}.`,
    );
  }
  return path.join(folder, ...steps);
}
