// Shells, whose scripts are followed, and other languages, of which we only see where the code comes from.
import { DOWNLOAD, startsUnknown } from "../marks.js";
import { isAmong } from "../words.js";
import { parseArguments } from "./arguments.js";
import type { Call, Model } from "./call.js";
import { runWrapper } from "./wrappers.js";

interface Language {
  /** Options whose value is code. */
  code: string;
  valued?: string;
  attached?: string;
  /** The option that runs a module as a program. */
  module?: string;
  /** The option that rewrites the files it is given. */
  inPlace?: string;
}

const NODE: Language = { code: "-e --eval -p --print", valued: "-r --require --import --input-type" };
const ENDLESS_FORK = /\bfork(\(\))? +(while|until)\b|\b(while *\(?(1|true)\)?|loop) *[:{]\s*(\w+\.)?fork\b/i;

export const INTERPRETERS: Record<string, Model> = {
  sh: shell,
  bash: shell,
  zsh: shell,
  dash: shell,
  ash: shell,
  ksh: shell,
  mksh: shell,
  fish: shell,
  csh: shell,
  tcsh: shell,
  python: (call) => interpret(call, { code: "-c", valued: "-W -X", module: "-m" }),
  node: (call) => interpret(call, NODE),
  nodejs: (call) => interpret(call, NODE),
  bun: (call) => runWrapper(call) ?? interpret(call, NODE),
  perl: (call) => interpret(call, { code: "-e -E", attached: "-i -I -M -m -F", inPlace: "-i" }),
  ruby: (call) => interpret(call, { code: "-e", valued: "-r -I", attached: "-i", inPlace: "-i" }),
  php: (call) => interpret(call, { code: "-r", valued: "-d -c -S" }),
  pwsh: (call) => interpret(call, { code: "-c" }),
};

export function readScript(file: string, { files, stdin }: Pick<Call, "files" | "stdin">): string {
  return isAmong(file, "- /dev/stdin /dev/fd/0 /proc/self/fd/0") ? stdin : files.read(file);
}

/** Follows `./script` if the same command line wrote it. */
export function runWrittenScript({ invokedAs, args, files, startShell }: Call): void {
  if (!invokedAs.includes("/")) return;
  const script = files.read(invokedAs);
  // A download could as well be a binary, unless its name says otherwise.
  const isShell = startsUnknown(script) ? /\.(ba|z)?sh$/.test(invokedAs) : !/^#!(?!.*\b(ba|da|z)?sh\b)/.test(script);
  if (isShell) startShell(script, { parameters: args });
}

function shell(call: Call): string | undefined {
  const args = call.args.map((arg) => (/^\+[oO]$/.test(arg) ? "-o" : arg));
  const { operands, has } = parseArguments(args, { valued: "-o -O --rcfile --init-file", stopsAtOperand: true });
  if (has("-n --version --help")) return undefined;
  const [first = "-", ...rest] = operands;
  const prelude = has("-e") ? "set -e\n" : "";
  if (has("-c")) {
    const [name, ...parameters] = rest;
    return call.startShell(prelude + first, { parameters, variables: name === undefined ? [] : [["0", name]] });
  }
  const [file, parameters] = has("-s") ? ["-", operands] : [first, rest];
  const stdin = file === "-" ? "" : call.stdin;
  return call.startShell(prelude + readScript(file, call), { parameters, stdin });
}

function interpret(call: Call, { code, valued, attached, module, inPlace }: Language): string | undefined {
  const grammar = { valued: [code, valued, module].join(" "), attached, stopsAtOperand: true };
  const moduleAt = call.args.findIndex((arg) => arg === module);
  const { operands, afterDashes, has, values } = parseArguments(call.args, grammar);
  if (has(module)) return moduleAt < 0 ? undefined : call.start(call.args.slice(moduleAt + 1));
  if (has("--version --help") || (!has(code) && has("-v -V -l -S"))) return undefined;

  const [file = "-"] = call.program === "php" && afterDashes ? [] : operands;
  const source = has(code) ? values(code).join("\n") : readScript(file, call);
  if (source.trimStart().startsWith(DOWNLOAD)) call.effects.downloadRuns.push({ text: call.origin });
  if (ENDLESS_FORK.test(source)) call.effects.forkBombs.push({ text: call.text });
  if (has(inPlace)) for (const name of operands.slice(has(code) ? 0 : 1)) call.files.write(name);
  return undefined;
}
