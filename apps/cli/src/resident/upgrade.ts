// An install can replace checkrein under a running server, whose code would then be old, and partly gone.
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { LAUNCHER_FILE, type HookReply } from "@checkrein/contracts";
import type { Job } from "./threads.js";

/** As it was named, since a package manager may point a link on the way at another version. */
const [, ENTRY = ""] = process.argv;
const stampAtStart = stampOfEntry();

export function isSuperseded(): boolean {
  return stampOfEntry() !== stampAtStart;
}

/** By the command hook, and so by whichever checkrein the project has now. */
export function answerInChild({ host, payload, event, project }: Job, signal: AbortSignal): Promise<HookReply> {
  const launcher = project && path.join(project, LAUNCHER_FILE);
  const start = launcher && fs.existsSync(launcher) ? [launcher] : [ENTRY, "hook", ...(project ? ["-C", project] : [])];
  return new Promise((resolve, reject) => {
    const args = [...start, host, event];
    const { stdin } = execFile(process.execPath, args, { signal, maxBuffer: Infinity }, (error, stdout) => {
      if (error) reject(new Error(error.message, { cause: error }));
      else resolve({ stdout, exit: 0 });
    });
    stdin?.on("error", reject).end(JSON.stringify(payload));
  });
}

function stampOfEntry(): string {
  const stats = fs.statSync(ENTRY, { throwIfNoEntry: false });
  // Not the change time, which moves whenever a package store links the file into another project.
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.birthtimeMs}` : "";
}
