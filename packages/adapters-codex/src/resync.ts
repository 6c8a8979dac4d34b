// Codex loads agents and prompts from its own folder, and not from a plugin's. This keeps the two in line.
import fs from "node:fs";
import path from "node:path";
import type { RecordFormat } from "@checkrein/contracts";
import { RecordFolder, replaceFile, sha256, statIfPresent, withLock } from "@checkrein/workspace";
import { newestPlugins, placementsFor, type Placement } from "./resync/plugins.js";

export interface Resync {
  /** `busy` is for a process that found another at work, and `no-plugins` for a marketplace with none in the cache. */
  status: "updated" | "current" | "busy" | "no-plugins";
  /** Written or removed. Paths start from Codex's folder. */
  changed: string[];
  /** In the way and left alone, as checkrein did not make them or someone has edited them. */
  kept: string[];
}

interface Manifest {
  /** Of all that the plugins call for. It is empty while an update is under way. */
  fingerprint: string;
  /** The files that are ours, for as long as they have one of these marks. */
  owned: [name: string, mark: string][];
}

const OWN_FOLDER = ".checkrein";
const PLACED_NAME = /^(agents|prompts)\/[^/\\.][^/\\]*$/;

const manifestFormat: RecordFormat<Manifest> = {
  version: 1,
  parse(data) {
    const { fingerprint, owned } = data as Partial<Record<keyof Manifest, unknown>>;
    const isOwned = (one: unknown): one is [string, string] =>
      Array.isArray(one) &&
      one.length === 2 &&
      one.every((part) => typeof part === "string") &&
      PLACED_NAME.test(String(one[0]));
    return typeof fingerprint === "string" && Array.isArray(owned)
      ? { fingerprint, owned: owned.filter(isOwned) }
      : undefined;
  },
};

/** `codexHome` is absolute. With nothing to do, it writes nothing. */
export async function resyncPlugins(codexHome: string, marketplace: string): Promise<Resync> {
  const records = new RecordFolder(path.join(codexHome, OWN_FOLDER));
  const recordName = `resync/${marketplace}`;
  const plugins = newestPlugins(path.join(codexHome, "plugins/cache", marketplace));
  const wanted = placementsFor(plugins);
  const fingerprint = sha256(JSON.stringify([...wanted]));
  const known = records.read(recordName, manifestFormat);
  const isThere = ([name]: [string, string]): boolean => fs.existsSync(path.join(codexHome, name));
  if (known ? known.fingerprint === fingerprint && known.owned.every(isThere) : wanted.size === 0) {
    return { status: plugins.size > 0 ? "current" : "no-plugins", changed: [], kept: [] };
  }

  const update = (): Promise<Resync> => {
    const before = records.read(recordName, manifestFormat)?.owned ?? [];
    const { ours, kept } = sortOut(codexHome, before, wanted);
    const owned = [...wanted].flatMap(([name, one]): Manifest["owned"] =>
      kept.includes(name) ? [] : [[name, markOf(one)]],
    );
    // First, so that after a kill each file is still known for ours, be it old or new.
    records.write(recordName, manifestFormat, { fingerprint: "", owned: [...before, ...owned] });
    const changed = ours.filter((name) => place(path.join(codexHome, name), wanted.get(name)));
    records.write(recordName, manifestFormat, { fingerprint, owned });
    return Promise.resolve({ status: "updated", changed, kept });
  };

  fs.mkdirSync(records.folder, { recursive: true, mode: 0o700 });
  const waiting = new AbortController();
  const onWait = (): void => {
    waiting.abort();
  };
  try {
    return await withLock(path.join(records.folder, "resync.lock"), update, { signal: waiting.signal, onWait });
  } catch (error) {
    if (error !== waiting.signal.reason) throw error;
    return { status: "busy", changed: [], kept: [] };
  }
}

/** Which names are free or ours, and which of the wanted ones are not. */
function sortOut(
  codexHome: string,
  owned: Manifest["owned"],
  wanted: ReadonlyMap<string, Placement>,
): { ours: string[]; kept: string[] } {
  const names = [...new Set([...owned.map(([name]) => name), ...wanted.keys()])].sort();
  const ours = names.filter((name) => {
    const present = markAt(path.join(codexHome, name));
    return present === undefined || owned.some(([one, mark]) => one === name && mark === present);
  });
  return { ours, kept: names.filter((name) => wanted.has(name) && !ours.includes(name)) };
}

/** With no placement, the file goes. Returns whether anything changed. */
function place(file: string, placement: Placement | undefined): boolean {
  if (markAt(file) === (placement && markOf(placement))) return false;
  if (placement && "text" in placement) {
    replaceFile(file, placement.text);
    return true;
  }
  fs.rmSync(file, { force: true });
  if (placement) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.symlinkSync(placement.link, file, "file");
  }
  return true;
}

function markOf(placement: Placement): string {
  return "link" in placement ? `link:${placement.link}` : sha256(placement.text);
}

/** Undefined if nothing is there. */
function markAt(file: string): string | undefined {
  const stats = statIfPresent(file, fs.lstatSync);
  if (stats?.isSymbolicLink()) return markOf({ link: fs.readlinkSync(file) });
  return stats && (stats.isFile() ? sha256(fs.readFileSync(file)) : "not a file");
}
