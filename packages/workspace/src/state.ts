// The folder outside every project where hooks keep their records.
import fs from "node:fs";
import path from "node:path";
import type { Environment } from "./environment.js";
import { listFolder, statIfPresent } from "./files.js";
import { fingerprint } from "./hash.js";
import { RecordFolder } from "./records.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const SESSION_LIFE_MS = 3 * DAY_MS;
const PROJECT_LIFE_MS = 90 * DAY_MS;

export function findHome(env: Environment): string {
  const named = process.platform === "win32" ? env.USERPROFILE : env.HOME;
  return named?.trim() ? named : process.getBuiltinModule("node:os").homedir();
}

export function findStateHome(env: Environment, home: string = findHome(env)): string {
  if (env.CHECKREIN_HOME) return path.resolve(env.CHECKREIN_HOME);
  if (env.XDG_STATE_HOME) return path.resolve(env.XDG_STATE_HOME, "checkrein");
  return path.join(home, ".local", "state", "checkrein");
}

/** Each worktree has its own. */
export function projectRecords(stateHome: string, root: string): RecordFolder {
  return new RecordFolder(path.join(stateHome, "projects", `${plain(path.basename(root))}-${fingerprint(root)}`));
}

export function sessionRecords(project: { folder: string }, sessionId: string): RecordFolder {
  const isPlain = sessionId !== "" && plain(sessionId) === sessionId;
  return new RecordFolder(path.join(project.folder, "sessions", isPlain ? sessionId : fingerprint(sessionId)));
}

/** Removes sessions that have been idle for three days, and projects that have been idle for ninety. */
export function pruneState(stateHome: string, now: number): void {
  const isIdle = (folder: string, lifeMs: number): boolean => now - (statIfPresent(folder)?.mtimeMs ?? 0) > lifeMs;
  for (const project of subfolders(path.join(stateHome, "projects"))) {
    const sessions = subfolders(path.join(project, "sessions"));
    const isAbandoned = [project, ...sessions].every((folder) => isIdle(folder, PROJECT_LIFE_MS));
    const expired = isAbandoned ? [project] : sessions.filter((session) => isIdle(session, SESSION_LIFE_MS));
    for (const folder of expired) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** A host's own folder in the user's home, or wherever its variable has moved it. */
export function userFolderOf(
  host: { folder: string; homeFolder?: string; homeVariable?: string },
  env: Environment,
): string {
  const moved = host.homeVariable && env[host.homeVariable]?.trim();
  return moved ? path.resolve(moved) : path.join(findHome(env), host.homeFolder ?? host.folder);
}

function plain(name: string): string {
  return name.replace(/[^\w-]/g, "_").slice(0, 64);
}

function subfolders(folder: string): string[] {
  return listFolder(folder).map((name) => path.join(folder, name));
}
