import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export interface ScratchOptions {
  /** Contents by path, relative to the project. */
  files?: Record<string, string>;
  /** `committed` (the default) commits `files`; `empty` leaves a repository with no commit. */
  git?: "committed" | "empty" | "none";
  /** The project folder's name. */
  name?: string;
  /** Where to make it. The default is the system's temp folder. */
  parent?: string;
}

export interface RunResult {
  exit: number | null;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  input?: string | Buffer;
  cwd?: string;
  env?: Record<string, string>;
}

/** A throw-away project with a home of its own. */
export interface Scratch {
  /** Holds the project, the home and the temp folder. */
  folder: string;
  root: string;
  home: string;
  /** A cleared environment that points at the scratch home. */
  env: Record<string, string>;
  write: (files: Record<string, string>) => void;
  read: (file: string) => string;
  exists: (file: string) => boolean;
  run: (program: string, args: string[], options?: RunOptions) => RunResult;
  /** Returns trimmed output, and throws if git fails. */
  git: (...args: string[]) => string;
  /** Stages everything and commits it. */
  commit: (message?: string) => void;
  remove: () => void;
}

const GIT_CONFIG = "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n";

export function createScratch({
  files = {},
  git = "committed",
  name = "project",
  parent,
}: ScratchOptions = {}): Scratch {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(parent ?? os.tmpdir(), "checkrein-test-")));
  const root = path.join(folder, name);
  const home = path.join(folder, "home");
  const temp = path.join(folder, "tmp");
  for (const dir of [root, home, temp]) fs.mkdirSync(dir);
  fs.writeFileSync(path.join(home, ".gitconfig"), GIT_CONFIG);

  const env = {
    PATH: [path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
    HOME: home,
    TMPDIR: temp,
    LANG: "C.UTF-8",
    GIT_CONFIG_NOSYSTEM: "1",
    npm_config_update_notifier: "false",
  };

  const scratch: Scratch = {
    folder,
    root,
    home,
    env,
    write(contents) {
      for (const [file, text] of Object.entries(contents)) {
        fs.mkdirSync(path.dirname(path.resolve(root, file)), { recursive: true });
        fs.writeFileSync(path.resolve(root, file), text);
      }
    },
    read: (file) => fs.readFileSync(path.resolve(root, file), "utf8"),
    exists: (file) => fs.existsSync(path.resolve(root, file)),
    run(program, args, options = {}) {
      const { status, stdout, stderr, error } = spawnSync(program, args, {
        cwd: path.resolve(root, options.cwd ?? "."),
        env: { ...env, ...options.env },
        input: options.input ?? "",
        encoding: "utf8",
        maxBuffer: Infinity,
      });
      // A program may exit without reading all of its input.
      if (error && (error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
      return { exit: status, stdout, stderr };
    },
    git(...args) {
      const { exit, stdout, stderr } = scratch.run("git", args);
      if (exit !== 0) throw new Error(`git ${args.join(" ")} failed: ${stderr}`);
      return stdout.trim();
    },
    commit(message = "Change") {
      scratch.git("add", "--all");
      scratch.git("commit", "--quiet", "--allow-empty", "--message", message);
    },
    remove() {
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };

  scratch.write(files);
  if (git !== "none") scratch.git("init", "--quiet");
  if (git === "committed") scratch.commit("Start");
  return scratch;
}
