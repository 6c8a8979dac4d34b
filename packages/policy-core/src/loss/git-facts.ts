import type { Environment } from "@checkrein/contracts";

/** A file of which the last commit has no exact copy. */
export interface GitFile {
  /** From the repository's root. It ends in `/` for a folder that is ignored whole, or is a repository of its own. */
  path: string;
  /** `staged` is the same in the index and on disk; `modified` is not. */
  state: "modified" | "staged" | "untracked" | "ignored" | "submodule";
}

export interface GitCommit {
  id: string;
  subject: string;
}

/** What git knows about a repository, given its root. Undefined means that it could not be told, which asks. */
export interface GitFacts {
  files(repository: string): readonly GitFile[] | undefined;
  /** Latest first. */
  stashes(repository: string): readonly GitCommit[] | undefined;
  /** The full name of the branch that is checked out, or `HEAD` if none is. */
  head(repository: string): string | undefined;
  /** The commits of `ref`, latest first, that no branch, tag or remote holds once `dropped` are gone, nor `kept`. */
  commitsOnlyOn(
    repository: string,
    ref: string,
    others: { dropped: readonly string[]; kept?: string },
  ): readonly GitCommit[] | undefined;
}

type Setting = readonly [key: string, value: string];

/** With the time that the analysis may take, this stays within the five seconds of one decision. */
const TIMEOUT_MS = 2000;

/** A repository's config can name programs, and reading its state must run none of them. */
const NO_PROGRAMS: readonly Setting[] = [
  ["core.fsmonitor", "false"],
  ["core.hooksPath", "/dev/null"],
  ["protocol.allow", "never"],
  ["log.showSignature", "false"],
];

/** Asks the real git, without taking a lock. It remembers its answers, so make a new one for each tool call. */
export function createGitFacts({ env = process.env }: { env?: Environment } = {}): GitFacts {
  const answers = new Map<string, string | undefined>();
  let remainingMs = TIMEOUT_MS;
  const git = (repository: string, args: string[], settings: Setting[] = []): string | undefined => {
    const key = [repository, ...args].join("\0");
    if (!answers.has(key) && remainingMs > 0) {
      const start = Date.now();
      answers.set(key, runGit(repository, args, environmentFor(env, [...NO_PROGRAMS, ...settings]), remainingMs));
      remainingMs -= Date.now() - start;
    }
    return answers.get(key);
  };

  return {
    files(repository) {
      const config = git(repository, ["config", "--list", "--name-only", "-z"])?.split("\0");
      if (!config) return undefined;
      // Comparing a file runs its filters, and looking into a submodule would run that one's.
      const filters = config.filter((key) => key.startsWith("filter.")).map((key): Setting => [key, ""]);
      const options = "--porcelain -z --no-renames --untracked-files=all --ignored=matching --ignore-submodules=dirty";
      const status = git(repository, ["status", ...options.split(" ")], filters);
      const index = config.some((key) => key.startsWith("submodule.")) ? git(repository, ["ls-files", "-sz"]) : "";
      return status === undefined || index === undefined ? undefined : [...changesIn(status), ...submodulesIn(index)];
    },
    stashes: (repository) => commitsIn(git(repository, ["stash", "list", "--format=%H %s"])),
    head: (repository) => git(repository, ["rev-parse", "--symbolic-full-name", "HEAD"])?.trim(),
    commitsOnlyOn(repository, ref, { dropped, kept }) {
      if (ref.startsWith("-") || kept?.startsWith("-")) return undefined;
      const holders = ["heads", "tags", "remotes"].flatMap((kind) => [
        ...dropped.map((name) => `--exclude=${name}`),
        `--glob=refs/${kind}/*`,
      ]);
      // A branch that is to be moved may not exist yet.
      const range = [
        ...(kept === undefined ? [ref, "--not"] : ["--ignore-missing", ref, "--not", kept]),
        ...holders,
        "--",
      ];
      return commitsIn(git(repository, ["rev-list", "--topo-order", "--format=oneline", ...range]));
    },
  };
}

function runGit(cwd: string, args: string[], env: Environment, timeout: number): string | undefined {
  if ([cwd, ...args].some((text) => text.includes("\0"))) return undefined;
  const { status, stdout, error } = process.getBuiltinModule("node:child_process").spawnSync("git", args, {
    cwd,
    env,
    timeout,
    killSignal: "SIGKILL",
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    maxBuffer: 16 * 1024 * 1024,
    windowsHide: true,
  });
  return status === 0 && !error ? stdout : undefined;
}

function environmentFor(env: Environment, settings: readonly Setting[]): Environment {
  // Variables such as GIT_DIR would point git at another repository.
  const inherited = Object.entries(env).filter(([name]) => !/^GIT_(?!CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/.test(name));
  const overrides = settings.flatMap(([key, value], index): Setting[] => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return {
    PATH: process.env.PATH,
    ...Object.fromEntries([...inherited, ...overrides]),
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_NO_LAZY_FETCH: "1",
  };
}

/** A deleted file is left out: bringing it back loses nothing. */
function changesIn(status: string): GitFile[] {
  return status.split("\0").flatMap((line): GitFile[] => {
    const [code, path] = [line.slice(0, 2), line.slice(3)];
    if (path === "" || code === " D" || code === "D ") return [];
    if (code === "??" || code === "!!") return [{ path, state: code === "??" ? "untracked" : "ignored" }];
    return [{ path, state: code.endsWith(" ") ? "staged" : "modified" }];
  });
}

function submodulesIn(index: string): GitFile[] {
  return index
    .split("\0")
    .filter((line) => line.startsWith("160000 "))
    .map((line) => ({ path: `${line.slice(line.indexOf("\t") + 1)}/`, state: "submodule" }));
}

function commitsIn(output: string | undefined): GitCommit[] | undefined {
  if (output === undefined) return undefined;
  return [...output.matchAll(/^(\w+) ?(.*)$/gm)].map(([, id = "", subject = ""]) => ({ id, subject }));
}
