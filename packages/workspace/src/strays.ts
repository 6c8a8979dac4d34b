import fs from "node:fs";
import { hasErrorCode } from "./errors.js";

/**
 * The live processes that `leader` started, however far they have left its tree. They are known by `mark`, text that is
 * in the environment they inherited, and on Linux also by their session. Windows shows neither, so it has none.
 */
export function findStrays(leader: number, mark: string): number[] {
  if (process.platform === "win32") return [];
  if (process.platform !== "linux") return markedInPs(mark);
  const pids = fs.readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.map(Number).filter((pid) => {
    const stat = readProc(pid, "stat");
    const [, state, , , session] = stat.slice(stat.lastIndexOf(")")).split(" ");
    return state !== "Z" && (Number(session) === leader || readProc(pid, "environ").includes(mark));
  });
}

function markedInPs(mark: string): number[] {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const withEnvironment = process.platform === "darwin" ? "-E" : "-e";
  const { stdout, error } = spawnSync("ps", ["-A", "-ww", withEnvironment, "-o", "pid=", "-o", "command="], {
    encoding: "latin1",
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return stdout.split("\n").flatMap((line) => {
    const pid = /^ *(\d+) /.exec(line)?.[1];
    return pid !== undefined && line.includes(mark) ? Number(pid) : [];
  });
}

/** Empty for a process that has gone, or is someone else's. */
function readProc(pid: number, file: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ESRCH", "EACCES", "EPERM")) return "";
    throw error;
  }
}
