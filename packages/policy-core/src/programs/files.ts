// Programs that delete, write or move the files that they are given.
import { posix } from "node:path";
import { scanCode } from "../inline/scan.js";
import { ANY_DEPTH, isLiteral, markWildcards, UNKNOWN } from "../marks.js";
import { parseArguments, type Grammar } from "./arguments.js";
import type { Call, Model } from "./call.js";

/** A program that writes to its operands. */
interface Editor extends Grammar {
  /** It writes only with one of these options. */
  onlyWith?: string;
  /** The first operand is a script, unless one of these options gives the script. */
  script?: string;
}

export const SED: Editor = {
  valued: "-e --expression -f --file -l",
  attached: "-i -I",
  onlyWith: "-i -I --in-place",
  script: "-e --expression -f --file",
};

const VI: Editor = { valued: "-c --cmd -u -S" };

export const FILE_TOOLS: Record<string, Model> = {
  rm: remove,
  unlink: remove,
  rmdir: remove,
  srm: remove,
  trash: removeTrees,
  "trash-put": removeTrees,
  rimraf: removeTrees,
  "del-cli": removeTrees,
  mv: copy,
  cp: copy,
  install: copy,
  "copy-item": copy,
  "move-item": copy,
  scp,
  sftp: scp,
  rsync,
  ln,
  mkdir,
  tee,
  sponge: tee,
  dd,
  dcfldd: dd,
  dc3dd: dd,
  chmod: changeAccess,
  chown: changeAccess,
  chgrp: changeAccess,
  chattr: changeAccess,
  setfacl: changeAccess,
  sed: editor(SED),
  awk,
  yq: editor({ onlyWith: "-i --inplace" }),
  sd: editor({ script: "" }),
  touch: editor({ valued: "-d --date -r --reference -t" }),
  truncate,
  shred,
  patch: editor({ valued: "-i --input -p --strip -d --directory" }),
  ed: editor({}),
  ex: editor(VI),
  vi: editor(VI),
  vim: editor(VI),
  nvim: editor(VI),
  nano: editor({}),
};

function remove({ args, files }: Call): string {
  const { operands, has } = parseArguments(args);
  for (const name of operands) files.delete(name, { isRecursive: has("-r -R --recursive") });
  return "";
}

/** These expand globs themselves, so quoting makes no difference. */
function removeTrees({ args, files }: Call): string {
  for (const name of parseArguments(args).operands) {
    files.delete(isLiteral(name) ? markWildcards(name.replaceAll("**/", `${ANY_DEPTH}/`)) : name, {
      isRecursive: true,
    });
  }
  return "";
}

function awk(call: Call): undefined {
  editor({ valued: "-i -f -v -F", onlyWith: "-i", script: "-f" })(call);
  for (const script of call.args) if (script.includes("system(")) scanCode(script, call, false);
}

function truncate({ args, files }: Call): string {
  const { operands, values } = parseArguments(args, { valued: "-s --size -r --reference" });
  for (const name of operands) files.write(name, { isErasure: values("-s --size").includes("0") });
  return "";
}

function shred({ args, files }: Call): string {
  const { operands, has } = parseArguments(args, { valued: "-n --iterations -s --size --random-source" });
  for (const name of operands) {
    files.write(name, { isErasure: true });
    if (has("-u --remove")) files.delete(name);
  }
  return "";
}

function editor(grammar: Editor): Model {
  return ({ args, files }): undefined => {
    const { operands, has } = parseArguments(args, grammar);
    if (grammar.onlyWith !== undefined && !has(grammar.onlyWith)) return;
    const startsWithScript = grammar.script !== undefined && !has(grammar.script);
    for (const name of operands.slice(startsWithScript ? 1 : 0)) files.write(name);
  };
}

function copy(call: Call): string {
  const { program, args, files } = call;
  const isMove = program === "mv" || program === "move-item";
  const valued = `-t --target-directory -S --suffix ${program === "install" ? "-m --mode -o --owner -g --group" : ""}`;
  const { operands, has, values } = parseArguments(
    program.endsWith("-item") ? args.filter((arg) => !arg.startsWith("-")) : args,
    { valued },
  );
  const isRecursive = isMove || has("-r -R --recursive -a --archive");
  const [folder] = values("-t --target-directory");
  for (const [source, target] of pairUp(call, operands, folder, has("-T --no-target-directory"))) {
    const content = files.expose(source, { how: "copies", destination: target, isRecursive });
    files.write(target, { source, isRecursive, content, replacesLink: isMove });
    if (isMove) files.move(source, target);
  }
  return "";
}

function ln(call: Call): string {
  const { operands, has, values } = parseArguments(call.args, { valued: "-t --target-directory -S --suffix" });
  const folder = values("-t --target-directory")[0] ?? (operands.length === 1 ? "." : undefined);
  for (const [source, link] of pairUp(call, operands, folder, has("-T -n -h --no-dereference"))) {
    call.files.expose(source, { how: "copies", destination: link, isRecursive: true });
    call.files.write(link, { source, isRecursive: true, replacesLink: true });
    if (has("-s --symbolic")) call.files.makeLink(link, source);
    // Nothing shows later that a hard link is the same file, so making one counts as a write.
    else call.files.write(source);
  }
  return "";
}

/** Pairs each source with the name that it gets. */
function pairUp({ files }: Call, operands: string[], folder: string | undefined, isExact: boolean): [string, string][] {
  const target = folder ?? operands.at(-1) ?? "";
  const sources = folder === undefined ? operands.slice(0, -1) : operands;
  const isInto =
    folder !== undefined || sources.length > 1 || target.endsWith("/") || (!isExact && files.isFolder(target));
  const nameOf = (source: string): string => posix.basename(source).replace(ANY_DEPTH, UNKNOWN);
  return sources.map((source) => [source, isInto ? `${target}/${nameOf(source)}` : target]);
}

function isRemote(name: string): boolean {
  return /^[^/]{2,}:/.test(name);
}

function sendAll({ files }: Call, sources: string[], isRecursive: boolean): void {
  for (const name of sources) if (!isRemote(name)) files.send(files.expose(name, { how: "copies", isRecursive }));
}

function scp(call: Call): string {
  const { operands, has } = parseArguments(call.args, { valued: "-i -P -F -o -J -l -c -S -b" });
  if (isRemote(operands.at(-1) ?? "")) sendAll(call, operands.slice(0, -1), has("-r"));
  else copy({ ...call, args: [...(has("-r") ? ["-r"] : []), "--", ...operands] });
  return "";
}

function rsync(call: Call): undefined {
  const { args, files } = call;
  const { operands, has } = parseArguments(args, { valued: "-e --rsh -f --filter --exclude --exclude-from --include" });
  const folder = operands.at(-1);
  if (folder === undefined || has("-n --dry-run")) return;
  if (isRemote(folder)) {
    sendAll(call, operands.slice(0, -1), true);
    return;
  }
  for (const source of operands.slice(0, -1)) {
    const isFile = !source.endsWith("/") && !folder.endsWith("/") && !files.isFolder(folder) && !files.isFolder(source);
    const target = isFile ? folder : `${folder}/${source.endsWith("/") ? "" : posix.basename(source)}`;
    files.expose(source, { how: "copies", destination: target, isRecursive: true });
    // With files left out, what the source holds says nothing about what is written.
    files.write(target, { source, isRecursive: !has("-f --filter --exclude --exclude-from") });
    if (has("--delete --delete-before --delete-during --delete-after --delete-excluded"))
      files.delete(target, { isRecursive: true });
    if (has("--remove-source-files")) files.delete(source, { isRecursive: true, isMove: true });
  }
}

function mkdir({ args, files }: Call): string {
  for (const name of parseArguments(args, { valued: "-m --mode" }).operands) files.makeFolder(name);
  return "";
}

function tee({ args, stdin, files }: Call): string {
  const { operands, has } = parseArguments(args);
  for (const name of operands) files.write(name, { content: stdin, isAppend: has("-a --append") });
  return files.exposeInput(stdin);
}

function dd({ args, stdin, files }: Call): string {
  const [input, output] = ["if=", "of="].map((key) => args.findLast((arg) => arg.startsWith(key))?.slice(key.length));
  const content = input === undefined ? files.exposeInput(stdin) : files.expose(input);
  if (output === undefined) return content;
  files.write(output, { content });
  return "";
}

function changeAccess({ program, args, files }: Call): string {
  const { operands, has } = parseArguments(args, { valued: program === "setfacl" ? "-m -x" : "" });
  // A mode such as `-x` reads as an option, and then every operand is a file.
  const startsWithFile = program === "setfacl" || has("--reference -r -w -x -i");
  for (const name of operands.slice(startsWithFile ? 0 : 1)) {
    files.changeAccess(name, { isRecursive: has("-R --recursive") });
  }
  return "";
}
