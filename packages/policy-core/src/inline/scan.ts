// What inline code does to files and which commands it starts, told by the names of well-known functions.
import { scrambled, UNKNOWN } from "../marks.js";
import type { Call } from "../programs/call.js";
import { Code, type CodeCall } from "./code.js";

const DELETES_TREE =
  /^(rmtree|remove_tree|rm_rf?|remove_dir|remove_entry(_secure)?|rimraf(Sync)?|removeSync|emptyDirSync)$/;
const DELETES = /^(rm|rm_f|rmSync|rmdir|rmdirSync|unlink|unlinkSync|remove|delete)$/;
const MOVES = /^(rename|renameSync|move|mv)$/;
const WRITES = /^((write|append)File(Sync)?|createWriteStream|write_text|write_bytes|file_put_contents|write)$/;
const READS =
  /^(readFile(Sync)?|createReadStream|read_text|read_bytes|file_get_contents|readfile|read|readlines|readTextFile(Sync)?|dotenv_values)$/;
const STARTS =
  /^(system|popen|Popen|run|call|check_call|check_output|getoutput|shell_exec|passthru|(exec|execFile|spawn)(Sync)?)$/;
/** Ways to change a file whose target is not followed. */
const OTHER_CHANGES =
  /\b((copyFile|cp|truncate)Sync|copyFile|shutil\.copy\w*|os\.replace|FileUtils\.c\w+|writeTextFile(Sync)?)\b|\bFileInput\(.*inplace|\bfileinput\..*inplace/;
const QUERIES = /^(execute|executescript|query|flushall|flushdb|dropDatabase|drop_database|drop_all)$/;
const FETCHES = /\b(urlopen|requests\.get|httpx\.get|fetch|URI\.open|HTTP\.get)\b/;
const PRINTS = /\b(p?print|printf|puts|pp?|say|echo|readfile|var_dump|console\.\w+|stdout|stderr)\b/;

/** These names are common, so they count only on the module that deals in files or processes. */
const OWNERS: Record<string, RegExp> = {
  remove: /^(os|Deno|fs|fse)\./,
  delete: /^File\./,
  write: /^(File|IO|Bun)\./,
  read: /^(File|IO)\./,
  readlines: /^(File|IO)\./,
  rename: /^(os|fs|File)\.|^rename$/,
  move: /^(shutil|FileUtils)\./,
  run: /^(subprocess|sp)\.|^run$/,
  call: /^(subprocess|sp)\./,
};
const PATH_METHODS = /^(unlink|rmdir|write_text|write_bytes|read_text|read_bytes)$/;

/** Records the effects of the code, and returns what it may print. */
export function scanCode(source: string, call: Call, printsResult: boolean): string {
  const { files, places, program, effects } = call;
  const isJavaScript = !/^(python|ruby|perl|php)/.test(program);
  const code = new Code(source, isJavaScript, places.homeAsNamed);
  const calls = (names: RegExp): CodeCall[] =>
    code.calls(names).filter(({ name }) => {
      call.spend();
      return OWNERS[name.replace(/.*\./, "")]?.test(name) ?? true;
    });
  const pathsOf = (names: RegExp): { path: string; args: string[] }[] =>
    calls(names).flatMap((found) => code.choicesOf(subjectOf(found)).map((path) => ({ path, args: found.args })));
  const output: string[] = [];
  const read: string[] = [];
  const run = effects.runs.at(-1);
  const changesBefore = effects.writes.length + effects.deletes.length;

  for (const { path } of pathsOf(DELETES_TREE)) files.delete(path, { isRecursive: true });
  for (const { path, args } of pathsOf(DELETES)) {
    files.delete(path, { isRecursive: /recursive\s*:\s*(true|!0|1)/.test(args.join()) });
  }
  for (const { args } of calls(MOVES)) {
    if (args.length === 2) call.start(["mv", "--", ...args.map((arg) => code.valueOf(arg))]);
  }
  for (const { path } of pathsOf(WRITES)) files.write(path, { way: "inline-code" });
  for (const { path } of pathsOf(READS)) read.push(files.read(path));
  for (const found of calls(/^f?open(Sync)?$/)) {
    // Perl's first argument is the handle, and the mode may be part of the name.
    const values = found.args.slice(program.startsWith("perl") ? 1 : 0).map((arg) => code.valueOf(arg));
    const path = program.startsWith("perl") ? (values.at(-1) ?? "").replace(/^[<>+\s]+/, "") : (values[0] ?? "");
    if (values.some((mode) => /^([wax][bt+]*$|>)/.test(mode))) files.write(path, { way: "inline-code" });
    else if (path !== "") read.push(files.read(path));
  }
  if (source.includes("dotenv") && /\((process\.env|os\.environ)\)/.test(code.outline)) read.push(files.read(".env"));
  const starts = calls(STARTS).filter((found) => !isOtherExec(found, code, call, isJavaScript));
  if (run) {
    run.inlineCode = {
      changesFiles: effects.writes.length + effects.deletes.length > changesBefore || OTHER_CHANGES.test(code.outline),
      startsProcess: code.backticks.length > 0 || starts.some((found) => isSurelyStart(found, source)),
    };
  }
  for (const found of starts) output.push(start(found, code, call));
  for (const script of code.backticks) output.push(call.startShell(script));
  const evaluated = calls(/^(exec|eval)$/).map(({ args }) => args.join());
  if (code.outline.includes(".then(eval)")) evaluated.push(code.outline);
  if (evaluated.some((expression) => FETCHES.test(expression))) call.effects.downloadRuns.push({ text: call.origin });
  for (const { name, args } of source.includes(":memory:") ? [] : calls(QUERIES)) {
    // A driver's own way to empty a database is recorded as the SQL that it stands for.
    const sql = /(flush|drop)\w+$/.test(name) ? "DROP DATABASE" : code.valueOf(args[0] ?? "");
    call.effects.queries.push({ text: call.text, sql });
  }

  const prints = read.length > 0 && (printsResult || (PRINTS.test(code.outline) && !printsOnlySummaries(code)));
  return `${scrambled([...output, ...(prints ? read : [])].join(""))}\n`;
}

/** A length, or the names in a file, shows none of its values. */
function printsOnlySummaries(code: Code): boolean {
  const printed = code.calls(/^(print|log)$/);
  const isSummary = (arg: string): boolean => /^(len|Object\.keys)\(.*\)$|\.(keys\(\)\)*|length)$/.test(arg);
  const outputs = code.outline.match(new RegExp(PRINTS, "g")) ?? [];
  return printed.length === outputs.length && printed.every(({ args }) => args.every(isSummary));
}

/** The expression for the file that a call works on: its first argument, or the path object that it is a method of. */
function subjectOf({ name, receiver, args: [first = ""] }: CodeCall): string {
  const method = name.replace(/.*\./, "");
  return PATH_METHODS.test(method) && (first === "" || method.includes("_") || first.includes("=")) ? receiver : first;
}

/** Python's `exec` runs Python, and a regular expression has an `exec` too. */
function isOtherExec({ name, receiver }: CodeCall, code: Code, call: Call, isJavaScript: boolean): boolean {
  if (!/(^|\.)exec$/.test(name)) return false;
  return isJavaScript
    ? code.outline.includes(`/${receiver}.exec`) || !/child_process|\bexec\b/.test(name + code.outline)
    : call.program.startsWith("python");
}

/** `platform.system()` only asks, and a bare `run` is most often the script's own function. */
function isSurelyStart({ name, args }: CodeCall, source: string): boolean {
  return args.length > 0 && (name !== "run" || source.includes("subprocess"));
}

function start({ args }: CodeCall, code: Code, call: Call): string {
  const words = args.filter((arg) => !/^(\{|\w+\s*[=:]|\(|function)/.test(arg)).flatMap((arg) => code.valuesOf(arg));
  const cwd = /\bcwd\s*[=:]\s*([^,}]+)/.exec(args.join())?.[1];
  const launch = { cwd: cwd && code.valueOf(cwd) };
  const [only, second] = words;
  if (only === undefined) return UNKNOWN;
  return second === undefined || only.includes(" ") ? call.startShell(only, launch) : call.start(words, launch);
}
