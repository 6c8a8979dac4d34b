// The cache on disk: a file for each call. Its first line is JSON about the call, and the rest is the reply, so that an
// agent can read it like any page.
import fs from "node:fs";
import path from "node:path";
import { toolKindOf } from "@checkrein/adapters-core";
import { LOCAL_FOLDER, type RecordFormat } from "@checkrein/contracts";
import {
  listFolder,
  makeIgnoredFolder,
  parseVersioned,
  replacePrivateFile,
  sha256,
  tolerateFileErrors,
} from "@checkrein/workspace";
import { compactMarkdown } from "./compact.js";

export interface CachedCall {
  tool: string;
  input: unknown;
  reply: string;
  /** When the live call was made, in epoch milliseconds. */
  at: number;
}

const FOLDER = `${LOCAL_FOLDER}/responses`;
const KEY_LENGTH = 32;
const ENTRY_NAME = /^[\da-f]{32}\.md$/;

const headerFormat: RecordFormat<Omit<CachedCall, "reply">> = {
  version: 1,
  parse(data) {
    const { tool, input, at } = data as Partial<Record<keyof CachedCall, unknown>>;
    return typeof tool === "string" && typeof at === "number" ? { tool, input, at } : undefined;
  },
};

/** The same only for the same tool with every argument equal. The order of keys, and the host's spelling, do not count. */
export function cacheKey(tool: string, input: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return sha256(JSON.stringify([toolKindOf(tool).replaceAll("-", "_"), input], sorted)).slice(0, KEY_LENGTH);
}

/** Keeps a reply, compacted, in the project at `root`. Returns the entry's path, or undefined if no text was left. */
export function cacheStore(root: string, { tool, input, reply, at }: CachedCall): string | undefined {
  const text = compactMarkdown(reply);
  if (text === "") return undefined;
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  const file = fileOf(root, tool, input);
  replacePrivateFile(file, `${JSON.stringify({ version: headerFormat.version, tool, input, at })}\n${text}\n`);
  return file;
}

/** The entry for exactly this call, if it is younger than `ttlMs`. */
export function cacheLookup(
  root: string,
  { tool, input }: Pick<CachedCall, "tool" | "input">,
  { ttlMs, now = Date.now() }: { ttlMs: number; now?: number },
): CachedCall | undefined {
  const entry = readEntry(fileOf(root, tool, input));
  return entry && isYounger(entry, ttlMs, now) ? entry : undefined;
}

export function isYounger({ at }: CachedCall, ageMs: number, now: number): boolean {
  // An entry from the future would never expire.
  return at <= now && now - at < ageMs;
}

/** Undefined if it is missing or damaged, or is another call's. One from a newer version throws. */
export function readEntry(file: string): CachedCall | undefined {
  const text = tolerateFileErrors(() => fs.readFileSync(file, "utf8")) ?? "";
  const [first = "", ...lines] = text.split("\n");
  const header = parseVersioned(first, headerFormat, file);
  const reply = lines.join("\n").trimEnd();
  const isSound = header && reply && path.basename(file, ".md") === cacheKey(header.tool, header.input);
  return isSound ? { ...header, reply } : undefined;
}

export function entryFiles(root: string): string[] {
  const folder = path.join(root, FOLDER);
  const names = listFolder(folder);
  return names.filter((name) => ENTRY_NAME.test(name)).map((name) => path.join(folder, name));
}

/** It touches the disk only for a file that is named like an entry. */
export function isEntryFile(root: string, file: string): boolean {
  if (!ENTRY_NAME.test(path.basename(file))) return false;
  const real = (folder: string): string | undefined => tolerateFileErrors(() => fs.realpathSync.native(folder));
  const folder = real(path.dirname(file));
  return folder !== undefined && folder === real(path.join(root, FOLDER));
}

function fileOf(root: string, tool: string, input: unknown): string {
  return path.join(root, FOLDER, `${cacheKey(tool, input)}.md`);
}
