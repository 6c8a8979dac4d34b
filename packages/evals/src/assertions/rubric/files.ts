// The files that the judge is shown.
import fs from "node:fs/promises";
import { count } from "@checkrein/contracts";
import picomatch from "picomatch";
import { inspectRunArtifact } from "../../evidence/files.js";
import type { Run } from "../../types/case.js";
import type { Artifact } from "../../types/records.js";

/** Room for the line that says how many were left out. */
const MARK_ROOM = 100;
const MAX_UTF8_BYTES = 4;

/** Those that the agent added or changed come first. */
export function chooseFiles(run: Run, patterns: readonly string[]): Artifact[] {
  const isExclusion = (pattern: string): boolean => /^!(?!\()/.test(pattern);
  const ignore = patterns.filter(isExclusion).map((pattern) => pattern.slice(1));
  const wanted = patterns.filter((pattern) => !isExclusion(pattern));
  const isMatch = picomatch(wanted.length === 0 && ignore.length > 0 ? "**/*" : wanted, { dot: true, ignore });
  const files = run.artifacts.filter(({ path }) => isMatch(path));
  return [...files.filter(({ change }) => change), ...files.filter(({ change }) => !change)];
}

export function listFiles(files: readonly Artifact[], budget: number): string {
  const lines: string[] = [];
  let left = budget - MARK_ROOM;
  for (const file of files) {
    const line = heading(file);
    left -= line.length + 1;
    if (left < 0) break;
    lines.push(line);
  }
  if (lines.length < files.length) lines.push(`[${count(files.length - lines.length, "more file")} not listed]`);
  return lines.join("\n") || "[no files]";
}

/** The start of each file, until `all` characters of them are shown or, with their headings, `room` is full. */
export async function excerptFiles(
  run: Run,
  files: readonly Artifact[],
  limits: { each: number; all: number; room: number },
): Promise<string> {
  const parts: string[] = [];
  let left = limits.room - MARK_ROOM;
  let unspent = limits.all;
  for (const file of files) {
    const title = `--- ${heading(file)}\n`;
    const room = Math.min(limits.each, unspent, left - title.length - MARK_ROOM);
    if (room <= 0) break;
    const excerpt = await startOf(run, file, room);
    parts.push(title + excerpt);
    left -= title.length + excerpt.length + 1;
    unspent -= Math.min(excerpt.length, room);
  }
  const omitted = files.length - parts.length;
  if (omitted > 0) parts.push(`[the contents of ${count(omitted, "file")} are omitted]`);
  return parts.join("\n") || "[no files]";
}

function heading({ path, size, change }: Artifact): string {
  return `${JSON.stringify(path)} (${size} bytes, ${change ? `${change} by the agent` : "unchanged"})`;
}

async function startOf(run: Run, file: Artifact, most: number): Promise<string> {
  // The index is left out, since searching it for each file would take quadratic time.
  const found = await inspectRunArtifact({ ...run, artifacts: [] }, file.path, { in: file.root });
  if (found.issue !== undefined) return "[omitted: it is no longer a regular file]";
  const handle = await fs.open(found.target);
  try {
    const { size } = found.stats;
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(Math.min(size, most * MAX_UTF8_BYTES)));
    const bytes = buffer.subarray(0, bytesRead);
    if (bytes.includes(0)) return "[omitted: it is binary]";
    const text = bytes.toString();
    const isWhole = bytesRead === size && text.length <= most;
    return isWhole ? text : `${text.slice(0, most)}\n[cut: only the first ${most} characters are shown]`;
  } finally {
    await handle.close();
  }
}
