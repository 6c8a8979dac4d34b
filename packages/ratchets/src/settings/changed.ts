// Both sides of each changed settings file. Settings that moved to a new file are compared there.
import { posix } from "node:path";
import type { Change } from "@checkrein/contracts";
import { isTestData } from "../sources.js";
import { formatOf, type Entry } from "./entries.js";

export interface Settings {
  path: string;
  /** Undefined for a side that does not parse. */
  was?: Entry[];
  is?: Entry[];
  /** Undefined if the file was deleted. */
  after?: string;
  isNew: boolean;
}

export async function changedSettings(change: Change): Promise<Settings[]> {
  const files: Settings[] = [];
  for (const { path, before, after } of change.files) {
    const read = formatOf(path);
    if (!read || isTestData(path)) continue;
    const entriesOf = async (text?: string): Promise<Entry[] | undefined> =>
      text === undefined ? [] : read(text, path);
    files.push({ path, was: await entriesOf(before), is: await entriesOf(after), after, isNew: before === undefined });
  }
  for (const heir of files.filter(({ isNew }) => isNew)) for (const file of files) inherit(heir, file);
  return files;
}

/** Hands a new config the runner's settings that `from` no longer has. */
function inherit(heir: Settings, from: Settings): void {
  const { was = [], is } = from;
  const isManifest = posix.basename(from.path) === "package.json";
  const config = isManifest ? posix.join(posix.dirname(from.path), "jest.config.js") : from.path;
  if (!is || stemOf(config) !== stemOf(heir.path)) return;

  const section = isManifest ? "jest/" : from.after === undefined ? "" : "test/";
  const isRunners = ({ key }: Entry): boolean => key.startsWith(section);
  if (!was.some(isRunners) || is.some(isRunners)) return;
  heir.was = was.filter(isRunners).map((entry) => ({ ...entry, key: entry.key.replace(/^jest\//, "") }));
  heir.isNew = false;
  from.was = was.filter((entry) => !isRunners(entry));
}

/** What a config's name keeps when it changes format, or goes from Vite to Vitest. */
function stemOf(path: string): string {
  return path.replace(/\.config\.\w+$/, ".config").replace(/(^|\/)vitest(?=[^/]*$)/, "$1vite");
}
