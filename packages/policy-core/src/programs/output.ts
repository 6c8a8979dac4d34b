// Programs whose output can be told in advance. It matters when it becomes a path or a script.
import { posix } from "node:path";
import { GLOB, isKnown, isLiteral, scrambled, UNKNOWN } from "../marks.js";
import { enter } from "../paths/names.js";
import { isAmong, lookUp } from "../words.js";
import { parseArguments } from "./arguments.js";
import type { Call, Model } from "./call.js";
import { outputOf } from "./readers.js";

export const PRINTERS: Record<string, Model> = {
  echo,
  printf,
  cat,
  ls,
  mktemp,
  base64,
  openssl,
  sort,
  uniq: cat,
  tac: cat,
  grep: select,
  egrep: select,
  head: select,
  tail: select,
  which: programName,
  command: programName,
  pwd: ({ cwd }) => `${cwd}\n`,
  whoami: userName,
  logname: userName,
  id: (call) => (parseArguments(call.args).has("-n --name") ? userName(call) : undefined),
  realpath: resolved,
  readlink: (call) => (parseArguments(call.args).has("-f -e -m") ? resolved(call) : undefined),
  dirname: ({ args }) => ifKnown(args.at(-1), (name) => posix.dirname(name)),
  basename: ({ args }) => ifKnown(args[0], (name) => posix.basename(name, args[1])),
};

/** Shells disagree on when `echo` reads escapes, so it is taken to read them always. */
function echo({ args }: Call): string {
  const flags = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const ending = /^-[eE]*n[neE]*$/.test(args[0] ?? "") ? "" : "\n";
  return unescape(flags < 0 ? "" : args.slice(flags).join(" ")) + ending;
}

function printf({ args }: Call): string {
  const [format = "", ...values] = args.slice(args[0] === "--" ? 1 : 0);
  if (format.length * values.length > 1e6) return UNKNOWN;
  let output = "";
  let used = 0;
  do {
    output += unescape(format).replace(/%(?:%|[-\d.]{0,9}[a-z])/g, (slot) =>
      slot === "%%" ? "%" : slot === "%b" ? unescape(values[used++] ?? "") : (values[used++] ?? ""),
    );
  } while (used > 0 && used < values.length);
  return output;
}

function unescape(text: string): string {
  return text.replace(/\\(?:x([\da-f]{1,2})|(0?[0-7]{1,3})|([nt\\]))/gi, (all, hex?: string, octal?: string) => {
    if (hex ?? octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal ?? "", 8));
    return lookUp({ "\\n": "\n", "\\t": "\t", "\\\\": "\\" }, all) ?? all;
  });
}

function cat(call: Call): string {
  const output = outputOf(call) ?? { content: UNKNOWN };
  return "list" in output ? output.list : output.content;
}

function sort(call: Call): string {
  const { values } = parseArguments(call.args, { valued: "-o --output -k -t -S -T" });
  for (const name of values("-o --output")) call.files.write(name);
  return cat(call);
}

/** Some of the lines that it is given: a list of every file becomes a list of unknown ones. */
function select(call: Call): string {
  const isSearch = call.program.endsWith("grep");
  const { operands, has } = parseArguments(call.args, { valued: isSearch ? "-e -m -A -B -C" : "-n -c" });
  const lines = cat(call);
  if (isSearch && has("-l -L --files-with-matches --files-without-match")) return lines;
  if (isSearch && has("-r -R")) return scrambled(lines);
  // Of a list of files, "grep '\.bak$'" keeps those with that ending.
  const ending = isSearch && !has("-v") ? /^\\?(\.\w+)\$$/.exec(operands[0] ?? "")?.[1] : undefined;
  const name = ending === undefined ? UNKNOWN : `${GLOB}*${ending}`;
  return lines.replace(/\.?\uFDD3\*$/gm, name).replace(/\uFDD4$/gm, `$&/${name}`);
}

function ls({ args, files }: Call): string | undefined {
  const { operands, has } = parseArguments(args, { valued: "-I --ignore" });
  if (has("-l -I --ignore")) return undefined;
  const everything = has("-a -A --all --almost-all") ? [`${GLOB}*`, `.${GLOB}*`] : [`${GLOB}*`];
  const isListed = (name: string): boolean => !has("-d") && isLiteral(name) && files.isFolder(name);
  const names = operands.length === 0 ? everything : operands.flatMap((name) => (isListed(name) ? everything : name));
  return `${names.join("\n")}\n`;
}

function mktemp({ args, variables, places, files, effects }: Call): string {
  const { operands, has, values } = parseArguments(args, { valued: "-p --suffix" });
  const temp = variables.get("TMPDIR")?.[0] || places.env.TMPDIR || "/tmp";
  const [template] = operands;
  const folder = values("-p --tmpdir")[0] ?? (template === undefined || has("-t --tmpdir") ? temp : ".");
  // The count keeps two temp files of one command line apart.
  const path = enter(files.resolve(folder), `${template ?? "tmp.XXXXXX"}${effects.runs.length}`);
  if (has("-d --directory")) files.makeFolder(path);
  return `${path}\n`;
}

function base64({ args, stdin }: Call): string | undefined {
  const isDecoding = parseArguments(args).has("-d -D --decode");
  return isDecoding && isKnown(stdin) ? Buffer.from(stdin, "base64").toString() : undefined;
}

/** Only its ways to show a private key or encode a file count: it is also how a key is used without being shown. */
function openssl({ args, files }: Call): string | undefined {
  const [verb, ...options] = args;
  const file = options.includes("-in") ? options[options.indexOf("-in") + 1] : undefined;
  const showsKey = isAmong(verb, "rsa ec pkey")
    ? options.includes("-text") || options.length === 2
    : verb === "pkcs12" && !options.some((option) => isAmong(option, "-nokeys -noout"));
  if (file === undefined || options.includes("-out") || options.includes("-pubin")) return undefined;
  return showsKey || verb === "base64" ? scrambled(files.read(file)) : undefined;
}

function userName({ places }: Call): string {
  return `${places.env.USER ?? UNKNOWN}\n`;
}

function programName({ args }: Call): string | undefined {
  return ifKnown(args.at(-1), (name) => `/usr/bin/${name}`);
}

function resolved({ args, files }: Call): string | undefined {
  return ifKnown(args.at(-1), (name) => files.resolve(name));
}

function ifKnown(arg: string | undefined, print: (arg: string) => string): string | undefined {
  return arg !== undefined && isKnown(arg) ? `${print(arg)}\n` : undefined;
}
