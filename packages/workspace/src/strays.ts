import fs from "node:fs";
import { hasErrorCode } from "./errors.js";

/** Too short for the kernel to hand out every process id and come round again. */
const YOUNG_MS = 500;
/** Past this many ids, listing the processes is quicker than trying each id. */
const MOST_PROBES = 200;

/** What shortens the search after a brief run. */
interface StrayHints {
  /** The time since the leader was started. */
  ageMs?: number;
  /** Processes that it did not start. */
  unrelated?: ReadonlySet<number>;
}

/**
 * The live processes that `leader` started, however far they have left its tree. They are known by `mark`, text that is
 * in the environment they inherited, and on Linux also by their session. Windows shows neither, so it has none.
 * With no leader, only the mark counts.
 */
export function findStrays(leader: number | undefined, mark: string, hints: StrayHints = {}): number[] {
  if (process.platform === "win32") return [];
  if (process.platform !== "linux") return markedInPs(mark);
  return candidates(leader, hints).filter((pid) => {
    const stat = readProc(pid, "stat");
    const [, state, , , session] = stat.slice(stat.lastIndexOf(")")).split(" ");
    return state !== "Z" && (Number(session) === leader || readProc(pid, "environ").includes(mark));
  });
}

/** Ids rise until they wrap, so all that a young leader started lies between its own and the newest. */
function candidates(leader: number | undefined, { ageMs = Infinity, unrelated }: StrayHints): number[] {
  const newest = ageMs < YOUNG_MS ? Number(readProc("sys/kernel", "ns_last_pid")) : 0;
  if (leader === undefined || newest < leader || newest - leader > MOST_PROBES)
    return fs.readdirSync("/proc").map(Number).filter(Number.isInteger);
  const pids = Array.from({ length: newest - leader + 1 }, (_, index) => leader + index);
  return pids.filter((pid) => !unrelated?.has(pid) && fs.existsSync(`/proc/${pid}`));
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
function readProc(folder: number | string, file: string): string {
  try {
    return fs.readFileSync(`/proc/${folder}/${file}`, "latin1");
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ESRCH", "EACCES", "EPERM")) return "";
    throw error;
  }
}
