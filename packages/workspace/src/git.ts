import { WorkspaceError, hasErrorCode } from "./errors.js";

export interface GitOptions {
  cwd: string;
  /** The default is this process's. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Set on top of `env`, after the variables that choose a repository have been cleared from it. */
  overrides?: Record<string, string>;
  input?: string | Buffer;
  signal?: AbortSignal;
  /** Exit codes besides 0 that are answers rather than failures. */
  okExits?: readonly number[];
  /** `latin1` keeps every byte of input and output, for paths that are not UTF-8. */
  encoding?: "utf8" | "latin1";
}

// Set inside git's own hooks, where they would point our calls at another repository or index.
const CLEARED = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined, GIT_COMMON_DIR: undefined };

/** With it, git finds its repository from its folder, and takes no optional lock to get in the way of the user's git. */
export function gitEnvironment(env: GitOptions["env"] = process.env): Record<string, string | undefined> {
  return { ...env, ...CLEARED, GIT_OPTIONAL_LOCKS: "0" };
}

/** Runs git and returns what it printed. */
export function git(args: readonly string[], options: GitOptions): Promise<string> {
  const { cwd, input = "", signal, okExits = [], encoding = "utf8" } = options;
  const env = { ...gitEnvironment(options.env), ...options.overrides };
  const { execFile } = process.getBuiltinModule("node:child_process");

  return new Promise((resolve, reject) => {
    const settings = { cwd, env, signal, encoding, maxBuffer: Infinity, windowsHide: true };
    const child = execFile("git", args, settings, (error, stdout, stderr) => {
      if (!error || okExits.includes(Number(error.code))) {
        resolve(stdout);
        return;
      }
      const message = hasErrorCode(error, "ENOENT")
        ? `git could not be started in ${cwd}. Install it, or add it to PATH.`
        : `git ${args.slice(0, 3).join(" ")} failed in ${cwd}: ${stderr.trim() || error.message}`;
      reject(new WorkspaceError("CHECKREIN_GIT_FAILED", message, { cause: error }));
    });
    child.stdin?.on("error", (error) => {
      // Git closed its input early. Its exit code says whether that was a failure.
      if (!hasErrorCode(error, "EPIPE", "EOF", "ENOTCONN")) reject(error);
    });
    child.stdin?.end(input, encoding);
  });
}
