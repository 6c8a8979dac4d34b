// What each git command throws away, told from its arguments alone.
import { ANY_DEPTH, isLiteral, isPattern, markWildcards } from "../marks.js";
import type { Disk } from "../paths/disk.js";
import { join } from "../paths/names.js";
import { isDryRun, type GitCommand } from "../programs/git.js";
import { isAmong, lookUp } from "../words.js";
import type { GitFile } from "./git-facts.js";

export type Discard = FileDiscard | RefDiscard | StashDiscard;

export interface FileDiscard {
  kind: "changes" | "untracked";
  /** The files in these states are lost. */
  states: GitFile["state"][];
  /** Relative to the command's folder. Unset means the whole working tree. */
  paths?: string[];
  /** It works in this other working tree. */
  folder?: string;
  /** What it reaches is more than `git status` shows. */
  isOpaque?: boolean;
  /** It also replaces an untracked file that `paths` names exactly. */
  replacesNamed?: boolean;
}

export interface RefDiscard {
  kind: "branch" | "head";
  /** A full name, or `HEAD` for whatever is checked out. Unset if the refs cannot be told. */
  ref?: string;
  /** Where the ref goes, unless it is deleted. */
  movesTo?: string;
}

export interface StashDiscard {
  kind: "stash";
  /** Unset means all of them. */
  index?: number;
}

const FORCE = "-f --force";
const ALL_CHANGES: FileDiscard = { kind: "changes", states: ["modified", "staged"] };

const VERBS: Record<string, (git: GitCommand, disk: Disk) => (Discard | false)[]> = {
  reset: ({ has, operands: [movesTo = "HEAD"] }) =>
    has("--hard --merge")
      ? [
          { ...ALL_CHANGES, isOpaque: has("--recurse-submodules") },
          !isAmong(movesTo, "HEAD @") && { kind: "head", ref: "HEAD", movesTo },
        ]
      : [],
  restore: (git) => [
    (git.has("-W --worktree") || !git.has("-S --staged")) &&
      restoring(git, git.operands, git.has("-s --source -S --staged")),
  ],
  checkout,
  switch: ({ has, values, operands }) => [
    has(`${FORCE} --discard-changes`) && ALL_CHANGES,
    ...values("-C").map((name) => branch(name, operands[0] ?? "HEAD")),
  ],
  rm: ({ has, operands }) => [
    has(FORCE) && !isDryRun(has) && !has("--cached") && { ...ALL_CHANGES, paths: pathspecs(operands) },
  ],
  // A patch that comes through a pipe is, as a rule, the diff of the changes themselves.
  apply: ({ has, operands }) => [
    has("-R --reverse") && !has("--cached --check --stat") && operands.every((name) => name === "-") && ALL_CHANGES,
  ],
  "checkout-index": ({ has }) => [has(FORCE) && !has("--prefix") && ALL_CHANGES],
  "read-tree": ({ has }) => [has("-u") && has("--reset") && !isDryRun(has) && ALL_CHANGES],
  worktree: ({ has, operands: [action, folder] }) => [
    action === "remove" &&
      has(FORCE) && { kind: "changes", states: ["modified", "staged", "untracked", "ignored"], folder },
  ],
  submodule: ({ has, operands }) => [
    isAmong(operands[0], "deinit update") && has(FORCE) && { ...ALL_CHANGES, isOpaque: true },
  ],
  // `clean.requireForce` can be off, so a missing `-f` proves nothing.
  clean: ({ has, operands }) => [
    !isDryRun(has) && {
      kind: "untracked",
      states: has("-X") ? ["ignored"] : has("-x") ? ["untracked", "ignored"] : ["untracked"],
      paths: pathspecs(operands.length > 0 ? operands : ["."]),
    },
  ],
  stash: ({ operands: [action, name = "0"] }) => [
    action === "clear" && { kind: "stash" },
    action === "drop" && { kind: "stash", index: stashIndex(name) },
  ],
  branch({ has, operands }) {
    const [first, second] = operands;
    if (has("-D") || (has("-d --delete") && has(FORCE)))
      return has("-r --remotes") ? [] : operands.map((name) => branch(name));
    if (has("-M -C") || (has("-m --move -c --copy") && has(FORCE))) {
      return [first !== undefined && branch(second ?? first, second === undefined ? "HEAD" : first)];
    }
    return [has(FORCE) && first !== undefined && branch(first, second ?? "HEAD")];
  },
  "update-ref": ({ has, operands: [ref, movesTo] }) => [
    has("--stdin") && { kind: "branch" },
    has("-d") && { kind: "branch", ref },
    !has("-d") && /^(HEAD$|refs\/heads\/)/.test(ref ?? "") && { kind: "branch", ref, movesTo },
  ],
};

export function discardsOf(git: GitCommand, disk: Disk): Discard[] {
  return lookUp(VERBS, git.verb)?.(git, disk).filter((discard) => discard !== false) ?? [];
}

function checkout(git: GitCommand, disk: Disk): (Discard | false)[] {
  const { has, values, operands, afterDashes, cwd } = git;
  const isPath = (name: string): boolean =>
    isPattern(name) || /^[./:]|[*]|\/$/.test(name) || disk.exists(disk.resolve(join(cwd, name), false));
  const [first, ...rest] = operands;
  const switches = has("-b -B --orphan --detach -t --track");
  // Without `--`, the first operand is a path only if it looks like one or such a file exists.
  const startsWithPath = first !== undefined && (isPath(first) || has("--ours --theirs"));
  const paths = afterDashes ?? (switches ? [] : startsWithPath ? operands : rest);
  if (paths.length > 0 || has("-p --patch --pathspec-from-file")) {
    return [restoring(git, paths, paths.length < operands.length)];
  }
  return [has(FORCE) && ALL_CHANGES, ...values("-B").map((name) => branch(name, first ?? "HEAD"))];
}

/** Restoring from the index keeps what is staged. */
function restoring({ has }: GitCommand, paths: string[], isFromCommit: boolean): FileDiscard {
  return {
    kind: "changes",
    states: isFromCommit ? ["modified", "staged"] : ["modified"],
    paths: has("--pathspec-from-file") ? undefined : pathspecs(paths),
    replacesNamed: isFromCommit,
  };
}

/** Git expands wildcards itself, and its `*` crosses folders. Magic such as `:/` is taken to reach everything. */
function pathspecs(names: string[]): string[] | undefined {
  if (names.length === 0 || names.some((name) => name.startsWith(":"))) return undefined;
  return names.flatMap((name) =>
    isLiteral(name) && /[*?[]/.test(name) ? [name, name.replace(/[^/]*[*?[].*/s, anyDepthOf)] : name,
  );
}

function anyDepthOf(rest: string): string {
  const suffix = /\*([^*/]*)$/.exec(rest)?.[1];
  return suffix ? `${ANY_DEPTH}/${markWildcards(`*${suffix}`)}` : ANY_DEPTH;
}

function branch(name: string, movesTo?: string): RefDiscard {
  return { kind: "branch", ref: /^(-|@\{.*)$/.test(name) ? undefined : `refs/heads/${name}`, movesTo };
}

function stashIndex(name: string): number | undefined {
  const digits = /^(?:stash@\{)?(\d+)\}?$/.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
