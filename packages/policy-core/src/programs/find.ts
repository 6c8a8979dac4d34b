// A search is not run. What it would find is written as patterns, which its actions are then given.
import { posix } from "node:path";
import { isToolOutput } from "../loss/rebuildable.js";
import { ANY_DEPTH, display, GLOB, isKnown, markWildcards, UNKNOWN } from "../marks.js";
import { isAtOrBelow } from "../paths/names.js";
import { isAmong } from "../words.js";
import { parseArguments } from "./arguments.js";
import type { Call } from "./call.js";

/** One side of a top-level `-o`. */
interface Branch {
  /** What is found has one of these names. */
  names: string[];
  /** Some other test leaves files out. */
  isNarrowed: boolean;
  /** It finds only empty files and folders, so deleting them loses nothing. */
  isEmpty?: boolean;
  /** The commands that it runs. Deleting and printing are written as commands too. */
  actions: string[][];
}

const NAME_TESTS = "-name -iname -path -ipath -wholename";
/** These take a value, and leave out too little to make a delete safe. */
const BROAD_TESTS = "-type -xtype -mindepth -maxdepth";
const SWITCHES = "-a -and -o -or -depth -d -xdev -mount -follow -prune -true -noleaf -ignore_readdir_race";
const PRINTS = "-print -print0";
const PRINT = ["echo", "{}"];

export function find({ args, start, files, places }: Call): string {
  const words = args.slice(
    Math.max(
      0,
      args.findIndex((arg) => !/^-([HLPEXsx]|O\d|-)$/.test(arg)),
    ),
  );
  const found = words.findIndex((word) => /^[-(!]/.test(word));
  const end = found < 0 ? words.length : found;
  const roots = end > 0 ? words.slice(0, end) : ["."];
  const all = parseExpression(words.slice(end));
  const acting = all.filter(({ actions }) => actions.length > 0);
  const branches = acting.length > 0 ? acting : all.map((branch) => ({ ...branch, actions: [PRINT] }));
  const isShallow = words[words.indexOf("-maxdepth") + 1] === "1";

  let output = "";
  for (const branch of branches) {
    for (const root of roots) {
      for (const action of branch.actions) {
        if (branch.isEmpty && isAmong(action[0], "unlink rm rmdir") && isAtOrBelow(files.resolve(root), places.project))
          continue;
        for (const path of pathsFound(root, branch, isShallow)) {
          output += start(action.map((word) => word.split("{}").join(path)));
        }
      }
    }
  }
  return output;
}

/** Put as the `find` that does the same. It skips hidden and ignored files, so it never finds everything. */
export function fd(call: Call): string {
  const at = call.args.findIndex((arg) => isAmong(arg, "-x --exec -X --exec-batch"));
  const { operands, values } = parseArguments(at < 0 ? call.args : call.args.slice(0, at), {
    valued: "-e --extension -t --type -d --max-depth -E --exclude -S --size --changed-within --changed-before",
  });
  const [pattern = "", ...roots] = operands;
  const plainName = /^\^?((?:\\?\.)?\w[\w.-]*)\$?$/.exec(pattern)?.[1]?.replace("\\", "");
  const names = values("-e --extension").map((extension) => `*.${extension}`);
  if (names.length === 0 && plainName !== undefined) names.push(isToolOutput(plainName) ? plainName : `*${plainName}*`);
  const tests = names.length > 0 ? names.flatMap((name) => ["-name", name]) : ["-regex", pattern];
  const command = at < 0 ? [] : call.args.slice(at + 1).filter((word) => word !== ";");
  const placeholder = command.some((word) => word.includes("{")) ? [] : ["{}"];
  return find({ ...call, args: [...roots, ...tests, ...(at < 0 ? [] : ["-exec", ...command, ...placeholder, ";"])] });
}

function pathsFound(root: string, { names, isNarrowed }: Branch, isShallow: boolean): string[] {
  const folder = isShallow ? root : `${root}/${ANY_DEPTH}`;
  if (names.length === 0 && isNarrowed) return [`${root}/${ANY_DEPTH}/${UNKNOWN}`];
  if (names.length === 0) return [isShallow ? `${root}/${GLOB}*` : folder];
  // Unlike the shell's, find's wildcards match a leading dot.
  return names
    .flatMap((name) => (name.startsWith(`${GLOB}*`) ? [name, `.${name}`] : name))
    .map((name) => `${folder}/${name}`);
}

function parseExpression(words: string[]): Branch[] {
  let branch: Branch = { names: [], isNarrowed: false, actions: [] };
  const branches = [branch];
  const pending = words.toReversed();
  /** For each open parenthesis, whether it is negated. */
  const groups: boolean[] = [];
  let followsNot = false;
  for (let word = pending.pop(); word !== undefined; word = pending.pop()) {
    const isNegated: boolean = followsNot !== (groups.at(-1) ?? false);
    followsNot = isAmong(word, "! -not");
    if (word === "(") groups.push(isNegated);
    else if (word === ")") groups.pop();
    else if (isAmong(word, "-o -or ,") && groups.length === 0) {
      branches.push((branch = { names: [], isNarrowed: false, actions: [] }));
    } else if (word === "-empty" && !isNegated && groups.length === 0) branch.isEmpty = branch.isNarrowed = true;
    else if (word === "-delete") branch.actions.push(["unlink", "--", "{}"]);
    else if (isAmong(word, PRINTS)) branch.actions.push(PRINT);
    else if (word === "-printf") branch.actions.push(["echo", UNKNOWN]);
    else if (isAmong(word, "-exec -execdir -ok -okdir")) branch.actions.push(takeCommand(pending));
    else if (isAmong(word, BROAD_TESTS)) pending.pop();
    else if (isAmong(word, NAME_TESTS)) {
      const name = nameIn(pending.pop() ?? "", word.endsWith("name") && word !== "-wholename");
      if (isNegated || name === undefined) branch.isNarrowed = true;
      else branch.names.push(name);
    } else if (!followsNot && !isAmong(word, SWITCHES)) branch.isNarrowed = true;
  }
  return branches;
}

/** The last segment of a test's pattern. A path that ends in `/*` is everything in the folder before it. */
function nameIn(pattern: string, isName: boolean): string | undefined {
  const name = posix.basename(display(pattern));
  if (!isKnown(pattern)) return undefined;
  if (isName || name !== "*") return markWildcards(name);
  const folder = posix.basename(posix.dirname(display(pattern)));
  return /^\.?\w[\w.-]*$/.test(folder) ? `${folder}/${ANY_DEPTH}` : undefined;
}

function takeCommand(pending: string[]): string[] {
  const argv: string[] = [];
  for (let word = pending.pop(); word !== undefined && word !== ";"; word = pending.pop()) {
    if (word === "+" && argv.at(-1) === "{}") break;
    argv.push(word);
  }
  return argv;
}
