// Shells, whose scripts are followed, and other languages, whose inline code is scanned.
import { scanCode } from "../inline/scan.js";
import { DOWNLOAD, scrambled } from "../marks.js";
import { isAmong } from "../words.js";
import { parseArguments } from "./arguments.js";
import type { Call, Model } from "./call.js";
import { powershell } from "./powershell.js";
import { ownName, readScript } from "./scripts.js";

interface Language {
  /** Options whose value is code. */
  code: string;
  valued?: string;
  attached?: string;
  /** The option that runs a module as a program. */
  module?: string;
  /** The option that rewrites the files it is given. */
  inPlace?: string;
  /** Options with which it prints a result, or goes through its files line by line. */
  prints?: string;
}

const NODE: Language = {
  code: "-e --eval -p --print",
  valued: "-r --require --import --input-type --env-file",
  prints: "-p --print",
};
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
  bun: (call) => interpret(call, NODE),
  tsx: (call) => interpret(call, NODE),
  "ts-node": (call) => interpret(call, NODE),
  deno,
  lua: (call) => interpret(call, { code: "-e", valued: "-l" }),
  perl: (call) => interpret(call, { code: "-e -E", attached: "-i -I -M -m -F", inPlace: "-i", prints: "-p" }),
  ruby: (call) => interpret(call, { code: "-e", valued: "-r -I", attached: "-i", inPlace: "-i", prints: "-p" }),
  php: (call) => interpret(call, { code: "-r", valued: "-d -c -S" }),
  pwsh: (call) => powershell(call) ?? interpret(call, { code: "-c" }),
  powershell,
};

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
  const named = file === "-" ? {} : { script: file, variables: ownName(file) };
  return call.startShell(prelude + readScript(file, call), { parameters, stdin, ...named });
}

function deno(call: Call): string | undefined {
  const [verb, file = ""] = parseArguments(call.args).operands;
  if (verb === "eval") return scanCode(call.args.at(-1) ?? "", call, call.args.includes("-p"));
  if (verb === "run" && file === "-") return interpret({ ...call, args: [] }, NODE);
  // Without permissions, deno keeps a remote module in a sandbox.
  const isFree = call.args.some((arg) => isAmong(arg, "-A --allow-all --allow-run"));
  if (verb === "run" && isFree && /^https?:/.test(file)) call.effects.downloadRuns.push({ text: call.origin });
  return undefined;
}

function interpret(call: Call, { code, valued, attached, module, inPlace, prints }: Language): string | undefined {
  const grammar = { valued: [code, valued, module].join(" "), attached, stopsAtOperand: true };
  const moduleAt = call.args.findIndex((arg) => arg === module);
  const { operands, afterDashes, has, values } = parseArguments(
    call.args.map((arg) => (arg === "-pe" && code === NODE.code ? "-p" : arg)),
    grammar,
  );
  if (has(module)) return moduleAt < 0 ? undefined : call.start(call.args.slice(moduleAt + 1));
  if (has("--version --help") || (!has(code) && has("-v -V -l -S"))) return undefined;

  const [file = "-"] = call.program === "php" && afterDashes ? [] : operands;
  const source = has(code) ? values(code).join("\n") : file === "-" ? call.stdin : call.files.read(file);
  if (source.trimStart().startsWith(DOWNLOAD)) call.effects.downloadRuns.push({ text: call.origin });
  if (ENDLESS_FORK.test(source)) call.effects.forkBombs.push({ text: call.text });
  if (has(inPlace)) for (const name of operands.slice(has(code) ? 0 : 1)) call.files.write(name, { way: "in-place" });
  // Only code that the line itself holds is scanned, not a program on disk.
  if (source.trim().length <= 1 && !has(code)) return undefined;
  const output = scanCode(source, call, has(prints));
  const isFilter =
    has(code) && !has(inPlace) && prints === "-p" && (has("-p") || (has("-n") && /print|puts|say/.test(source)));
  const filtered = isFilter ? operands.map((name) => call.files.read(name)).join("") || call.stdin : "";
  return scrambled(output + filtered + (call.stdin.includes(DOWNLOAD) ? DOWNLOAD : ""));
}
