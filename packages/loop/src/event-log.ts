// Each agent's events, one JSON line each, in a folder for the run.
import fs from "node:fs";
import path from "node:path";
import { makeLoopFolder } from "./record.js";

const RUNS_KEPT = 10;
const LONGEST_BYTES = 50 * 1024 * 1024;

/** Drops the oldest runs' folders. */
export function makeRunFolder(root: string): string {
  const runs = path.join(makeLoopFolder(root), "runs");
  const folder = path.join(runs, new Date().toISOString().replace(/[:.]/g, "-"));
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of fs.readdirSync(runs).sort().slice(0, -RUNS_KEPT)) {
    fs.rmSync(path.join(runs, name), { recursive: true, force: true });
  }
  return folder;
}

/** Past 50 MiB only the result is added. */
export function eventLogAt(file: string): (entry: { kind: string }) => void {
  let bytes = 0;
  const append = (entry: object): void => {
    const line = `${JSON.stringify({ version: 1, at: Date.now(), ...entry })}\n`;
    bytes += Buffer.byteLength(line);
    // An agent's `git clean` may have taken the folder.
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    fs.appendFileSync(file, line, { mode: 0o600 });
  };
  return (entry) => {
    if (bytes > LONGEST_BYTES && entry.kind !== "result") return;
    append(entry);
    if (bytes > LONGEST_BYTES && entry.kind !== "result")
      append({ kind: "log", text: "The rest of the events are cut." });
  };
}
