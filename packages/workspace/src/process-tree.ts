import fs from "node:fs";
import { hasErrorCode } from "./errors.js";

/** What ending a process tree needs from the system. */
export interface ProcessControl {
  platform: NodeJS.Platform;
  /** Runs a program and returns its output. */
  run(program: string, args: string[]): string;
  /** A negative id stands for a process group. */
  kill(pid: number): void;
}

const system: ProcessControl = {
  platform: process.platform,
  run(program, args) {
    const { spawnSync } = process.getBuiltinModule("node:child_process");
    const { stdout, error } = spawnSync(program, args, { encoding: "utf8", windowsHide: true });
    if (error) throw error;
    return stdout;
  },
  kill(pid) {
    try {
      process.kill(pid, "SIGKILL");
    } catch (error) {
      // Already gone, or no longer ours to end.
      if (!hasErrorCode(error, "ESRCH", "EPERM")) throw error;
    }
  },
};

/** A negative id stands for a process group. */
export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    if (hasErrorCode(error, "ESRCH", "EPERM")) return hasErrorCode(error, "EPERM");
    throw error;
  }
}

/** Ends a process that leads its own group, and all that it started. */
export function killProcessTree(pid: number, control: ProcessControl = system): void {
  if (control.platform === "win32") {
    control.run("taskkill", ["/pid", String(pid), "/T", "/F"]);
    return;
  }
  // Test runners often give their workers a new group, so the group alone is not the tree.
  const tree = new Set([pid]);
  try {
    const parents = control.platform === "linux" ? parentsFromProc() : parentsFromPs(control);
    for (const member of tree) for (const [child, parent] of parents) if (parent === member) tree.add(child);
  } finally {
    for (const member of tree) {
      control.kill(-member);
      control.kill(member);
    }
  }
}

type ChildAndParent = [child: number, parent: number];

function parentsFromPs(control: ProcessControl): ChildAndParent[] {
  const table = control.run("ps", ["-A", "-o", "pid=", "-o", "ppid="]);
  return Array.from(table.matchAll(/(\d+) +(\d+)/g), ([, child, parent]) => [Number(child), Number(parent)]);
}

// Slim containers have no ps.
function parentsFromProc(): ChildAndParent[] {
  const pids = fs.readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid): ChildAndParent[] => {
    try {
      const stat = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
      return [[Number(pid), Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2])]];
    } catch (error) {
      if (hasErrorCode(error, "ENOENT", "ESRCH", "EACCES", "EPERM")) return [];
      throw error;
    }
  });
}
