// Shell scripts and package scripts are read before they are run.
import { posix } from "node:path";
import type { Recorder } from "../effects/recorder.js";
import { ANY_DEPTH, display, GLOB, isLiteral, markWildcards, startsUnknown, UNKNOWN, withoutMarks } from "../marks.js";
import { enter } from "../paths/names.js";
import { matchesText } from "../paths/patterns.js";
import { isAmong, lookUp } from "../words.js";
import { parseArguments, type Arguments } from "./arguments.js";
import type { Call } from "./call.js";

interface Package {
  folder: string;
  name?: unknown;
  scripts?: unknown;
}

const MAX_MANIFEST_BYTES = 5 * 1024 * 1024;
const FOLDER_OPTIONS = "-C --dir --prefix --cwd";
const FILTER_OPTIONS = "-F --filter --workspace";
const NPM_SHORTHANDS: Record<string, string> = {
  test: "test",
  t: "test",
  start: "start",
  stop: "stop",
  restart: "restart",
};
/** A package manager's own commands win over a script of the same name. */
const OWN_COMMANDS =
  "add install i ci remove rm update up exec dlx x why list ls outdated audit publish pack link init create";

/** The text of a script that is named by its path, or by `-` for the input. */
export function readScript(file: string, { files, stdin }: { files: Recorder; stdin: string }): string {
  return isAmong(file, "- /dev/stdin /dev/fd/0 /proc/self/fd/0") ? files.scriptIn(stdin) : files.readScript(file);
}

/** Follows a program that is named by its path, if it is a shell script. */
export function runScriptFile({ invokedAs, args, files, startShell }: Call): string | undefined {
  if (!invokedAs.includes("/")) return undefined;
  const script = files.readScript(invokedAs, isShellText);
  // A download could as well be a binary, unless its name says otherwise.
  const isShell = startsUnknown(script) ? /\.(ba|z)?sh$/.test(invokedAs) : isShellText(script);
  return isShell
    ? startShell(script, { parameters: args, script: invokedAs, variables: ownName(invokedAs) })
    : undefined;
}

export function ownName(file: string): [string, string][] {
  return [
    ["0", file],
    ["BASH_SOURCE", file],
  ];
}

function isShellText(start: string): boolean {
  return !/^#!(?!.*\b(ba|da|z|k)?sh\b)|\0/.test(start);
}

/** Follows `npm run name` and its like, with the scripts that run before and after. */
export function runPackageScript(call: Call): string | undefined {
  const { program, args } = call;
  if (!isAmong(program, "npm pnpm yarn bun")) return undefined;
  const filters = program === "npm" ? `${FILTER_OPTIONS} -w` : FILTER_OPTIONS;
  const parsed = parseArguments(args, { valued: `${FOLDER_OPTIONS} ${filters}` });
  const isInWorkspace = program === "yarn" && parsed.operands[0] === "workspace";
  const [first = "", second] = parsed.operands.slice(isInWorkspace ? 2 : 0);
  const bare = program === "npm" ? lookUp(NPM_SHORTHANDS, first) : isAmong(first, OWN_COMMANDS) ? undefined : first;
  const name = isAmong(first, "run run-script") ? second : bare;
  if (!name || (program === "bun" && first === "test")) return undefined;

  const rest = args.slice(args.indexOf(name === second ? name : first) + 1);
  const parameters = program === "npm" ? (parsed.afterDashes ?? []) : rest.slice(rest[0] === "--" ? 1 : 0);
  const wanted = isInWorkspace ? parsed.operands.slice(1, 2) : parsed.values(filters);
  const outputs = packagesFor(call, parsed, wanted).flatMap(({ folder, scripts }) =>
    [`pre${name}`, name, `post${name}`].flatMap((key) => {
      const text: unknown = typeof scripts === "object" && scripts !== null ? Reflect.get(scripts, key) : undefined;
      if (typeof text !== "string") return [];
      const script = `${posix.relative(call.places.project, `${folder}/package.json`)}#${key}`;
      const suffix = key === name && parameters.length > 0 ? ' "$@"' : "";
      return call.startShell(withoutMarks(text) + suffix, { cwd: folder, parameters, script });
    }),
  );
  return outputs.length > 0 ? outputs.join("") + UNKNOWN : undefined;
}

function packagesFor(call: Call, { values, has }: Arguments, filters: string[]): Package[] {
  const start = call.files.resolve(values(FOLDER_OPTIONS).at(-1) ?? ".");
  if (!isLiteral(start)) return [];
  if (filters.length === 0 && !has("-r --recursive --workspaces")) {
    for (let folder = start; folder !== "/"; folder = posix.dirname(folder)) {
      const found = packageIn(folder, call);
      if (found) return [found];
    }
    return [];
  }
  const { disk, project } = call.places;
  const manifests = [`${GLOB}*`, `${GLOB}*/${GLOB}*`].flatMap(
    (depth) => disk.search(`${project}/${depth}/package.json`) ?? [],
  );
  const isWanted = ({ folder, name }: Package, filter: string): boolean =>
    enter(start, filter) === folder ||
    [name, posix.basename(folder)].some(
      (label) =>
        typeof label === "string" && matchesText(markWildcards(display(filter.replace(ANY_DEPTH, "*"))), label),
    );
  return manifests
    .filter((path) => !path.includes("/node_modules/"))
    .flatMap((path) => packageIn(posix.dirname(path), call) ?? [])
    .filter((found) => filters.length === 0 || filters.some((filter) => isWanted(found, filter)));
}

function packageIn(folder: string, { places: { disk } }: Call): Package | undefined {
  const path = `${folder}/package.json`;
  const written = disk.contents.get(path);
  const text = written !== undefined && isLiteral(written) ? written : disk.textOf(path, MAX_MANIFEST_BYTES)?.text;
  if (text === undefined) return undefined;
  try {
    return { ...(JSON.parse(text.replace(/^\uFEFF/, "")) as object), folder };
  } catch (error) {
    // The package manager will refuse it too, and run nothing.
    if (error instanceof SyntaxError) return { folder };
    throw error;
  }
}
