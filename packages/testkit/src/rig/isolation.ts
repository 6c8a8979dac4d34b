import { spawnSync } from "node:child_process";
import { CheckreinError } from "@checkrein/contracts";
import { findProgram } from "../tools.js";

export type CommandLine = [program: string, ...args: string[]];

/**
 * Returns the words that, put before a command, run it with loopback as its only network, and in a PID namespace so
 * that nothing outlives it. Throws, with the reason, on a machine that cannot do that.
 */
export function requireIsolation(platform: NodeJS.Platform = process.platform): CommandLine {
  if (platform !== "linux") refuse(`it needs Linux namespaces, and this is ${platform}. Use a Linux machine or VM`);
  const unshare = findProgram("unshare") ?? refuse("`unshare` is not on PATH. Install util-linux");
  const ip = findProgram("ip") ?? refuse("`ip` is not on PATH. Install iproute2");

  const flags = [
    ...(process.getuid?.() === 0 ? [] : ["--map-root-user"]),
    ...["--net", "--pid", "--fork", "--kill-child", "--mount-proc"],
    // The shell stays, as process 1, to reap orphans.
    ...["/bin/sh", "-c", '"$0" link set lo up && "$@"; exit $?', ip],
  ];
  const trial = spawnSync(unshare, [...flags, "/bin/sh", "-c", ":"], { env: {}, encoding: "utf8" });
  if (trial.status !== 0) {
    const said = trial.error?.message ?? trial.stderr.trim();
    refuse(`namespaces cannot be made here (${said}). Run as root, or allow unprivileged user namespaces`);
  }
  return [unshare, ...flags];
}

/** The words that, after those of `requireIsolation`, give a command an empty folder of its own at this path. */
export function withPrivateFolder(folder: string): CommandLine {
  const mount = findProgram("mount") ?? refuse("`mount` is not on PATH. Install util-linux");
  const script = 'mkdir -p "$1" && "$0" -t tmpfs -o mode=0700 tmpfs "$1" && shift && exec "$@"';
  return ["/bin/sh", "-c", script, mount, folder];
}

function refuse(reason: string): never {
  throw new CheckreinError("CHECKREIN_NOT_ISOLATED", `The rig runs a real agent only in isolation, but ${reason}.`);
}
