import { posix } from "node:path";
import type { Run } from "../effects/effects.js";
import { ANY_DEPTH, display, GLOB, isLiteral, scrambled, UNKNOWN } from "../marks.js";
import { enter, isAtOrBelow, join } from "../paths/names.js";
import { isAmong, lookUp } from "../words.js";
import { parseArguments, type Arguments } from "./arguments.js";
import type { Call } from "./call.js";

/** A run of git, past its global options. */
export interface GitCommand extends Arguments {
  verb: string;
  /** The verb's own arguments. */
  args: string[];
  /** Where it runs, after any `-C`. */
  cwd: string;
  /** What `-c`, `--config-env` and `GIT_CONFIG_KEY_n` set, each as `key=value`. */
  settings: string[];
  /** An option or a variable points it at another repository, working tree or index than its folder's. */
  isRedirected: boolean;
}

const GLOBAL_VALUED = "-C -c --git-dir --work-tree --namespace --config-env --attr-source";

const SHOWING_VERBS = "show diff log cat-file blame annotate grep";

/** The options that take a value, by verb. */
const VALUED: Record<string, string> = {
  checkout: "-b -B --orphan --conflict --pathspec-from-file",
  switch: "-c -C --create --orphan",
  commit: "-m --message -F --file -C -c -t --template --author --date --fixup --squash --trailer --cleanup",
  merge: "-m -F --file -s --strategy -X",
  restore: "-s --source --pathspec-from-file",
  clean: "-e --exclude",
  push: "-o --push-option --repo --receive-pack --exec",
  branch: "-u --set-upstream-to --sort --format",
  stash: "-m --message",
  clone: "-b --branch --depth -o --origin -c --config --filter",
  config: "-f --file",
  rebase: "-x --exec --onto -s -X",
  "update-ref": "-m",
  grep: "-e -f -A -B -C",
  log: "-S -G -n --grep --author",
};

/** Many rules ask about each run. */
const parsed = new WeakMap<Run["args"], GitCommand | undefined>();

/** Undefined for any other program, and for a call that only shows help. */
export function asGit(run: Run): GitCommand | undefined {
  if (run.program !== "git") return undefined;
  if (!parsed.has(run.args)) parsed.set(run.args, parseGit(run));
  return parsed.get(run.args);
}

function parseGit({ args, cwd, variables }: Run): GitCommand | undefined {
  const global = parseArguments(args, { valued: GLOBAL_VALUED, stopsAtOperand: true });
  const [verb, ...rest] = global.operands;
  if (verb === undefined || global.has("--help") || isAmong(rest[0], "--help -h")) return undefined;
  return {
    ...parseArguments(rest, { valued: lookUp(VALUED, verb), attached: verb === "commit" ? "-u -S" : "" }),
    verb,
    args: rest,
    cwd: global.values("-C").reduce(enter, cwd),
    settings: [...global.values("-c --config-env"), ...settingsIn(variables)],
    isRedirected:
      global.has("--git-dir --work-tree") ||
      global.values("-c").some((setting) => /^core\.worktree=/i.test(setting)) ||
      ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].some((name) => variables.has(name)),
  };
}

function settingsIn(variables: Run["variables"]): string[] {
  return [...variables]
    .filter(([name]) => name.startsWith("GIT_CONFIG_KEY_"))
    .map(([name, [key = ""]]) => `${key}=${variables.get(name.replace("KEY", "VALUE"))?.[0] ?? ""}`);
}

export function isDryRun(has: GitCommand["has"]): boolean {
  return has("-n --dry-run") && !has("--no-dry-run");
}

export function git(call: Call): string | undefined {
  const command = asGit(call);
  if (!command) return undefined;
  recordFiles(command, call);
  followCommands(command, call);
  const { verb, has, cwd } = command;
  if (verb === "rev-parse" && has("--show-toplevel")) return topLevel(cwd, call);
  if (verb === "rev-parse" && has("--git-dir --git-common-dir --absolute-git-dir"))
    return `${topLevel(cwd, call)}/.git`;
  if (isAmong(verb, SHOWING_VERBS) && !has("--name-only")) return shown(command, call);
  if (verb === "ls-files" && command.operands.length > 0)
    return command.operands.map((name) => listedBy(name, call)).join("");
  return verb === "ls-files" || (verb === "diff" && has("--name-only")) ? `./${UNKNOWN}\n` : undefined;
}

/** What a pathspec stands for in a list of files. */
function listedBy(pathspec: string, { files }: Call): string {
  const name = display(pathspec);
  if (/^\*\.[\w.]+$/.test(name)) return `./${ANY_DEPTH}/${UNKNOWN}${name.slice(1)}\n`;
  return isLiteral(pathspec) && files.isFolder(pathspec) ? `${pathspec}/${UNKNOWN}\n` : `./${UNKNOWN}\n`;
}

/** The files whose content, past or present, a command shows. */
function shown({ verb, operands, has, cwd }: GitCommand, call: Call): string {
  const content = operands.slice(verb === "grep" && !has("-e -f") ? 1 : 0).map((operand) => {
    const inCommit = /^[^:]*:(?:\d:)?([^/].*)/.exec(operand)?.[1];
    const base = inCommit === undefined || inCommit.startsWith("./") ? cwd : topLevel(cwd, call);
    return call.files.expose(join(base, inCommit ?? operand), { isRecursive: true });
  });
  const isSummary = verb === "log" ? !has("-p --patch") : has("--stat --name-status --numstat --quiet -q -l -c");
  return `${isSummary ? UNKNOWN : scrambled(content.join(""))}\n`;
}

function topLevel(cwd: string, { places, files }: Call): string {
  return isAtOrBelow(files.resolve(cwd), places.project) ? places.project : UNKNOWN;
}

function recordFiles({ verb, operands, has, values, cwd }: GitCommand, { files, start }: Call): void {
  const paths = operands.map((name) => join(cwd, name));
  if (verb === "mv" && !has("-n --dry-run")) start(["mv", "--", ...paths]);
  if (verb === "rm" && !has("-n --dry-run --cached")) {
    // Git removes only tracked files, never a whole folder with its `.git`.
    for (const path of paths) {
      files.delete(enter(cwd, path) === cwd ? `${cwd}/${GLOB}*` : path, { isRecursive: has("-r") });
    }
  }
  const restoresFiles = verb === "checkout" || (verb === "restore" && (has("-W --worktree") || !has("-S --staged")));
  if (restoresFiles) for (const path of paths) files.write(path);
  if (verb === "config" && operands.length > 1) for (const name of values("-f --file")) files.write(join(cwd, name));
  if (verb === "clone") files.makeFolder(paths[1] ?? join(cwd, posix.basename(operands[0] ?? "", ".git")));
}

function followCommands({ verb, args, values, settings, cwd }: GitCommand, { start, startShell }: Call): void {
  const [action, ...rest] = args.slice(
    Math.max(
      0,
      args.findIndex((arg) => !arg.startsWith("-")),
    ),
  );
  if (verb === "submodule" && action === "foreach") {
    startShell(parseArguments(rest, { stopsAtOperand: true }).operands.join(" "), { cwd: join(cwd, UNKNOWN) });
  }
  if (verb === "bisect" && action === "run") start(rest, { cwd });
  if (verb === "rebase") for (const script of values("-x --exec")) startShell(script, { cwd });
  const alias = settings.findLast((setting) => setting.startsWith(`alias.${verb}=`))?.slice(`alias.${verb}=`.length);
  if (alias) startShell(`${alias.startsWith("!") ? alias.slice(1) : `git ${alias}`} "$@"`, { cwd, parameters: args });
}
