// Programs that delete, write or move the files that they are given.
import { posix } from "node:path";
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
  scp: copy,
  rsync,
  ln,
  mkdir,
  tee,
  sponge: tee,
  dd,
  tar,
  unzip,
  chmod: changeAccess,
  chown: changeAccess,
  chgrp: changeAccess,
  chattr: changeAccess,
  setfacl: changeAccess,
  sed: editor(SED),
  awk: editor({ valued: "-i -f -v -F", onlyWith: "-i", script: "-f" }),
  yq: editor({ onlyWith: "-i --inplace" }),
  sd: editor({ script: "" }),
  touch: editor({ valued: "-d --date -r --reference -t" }),
  truncate: editor({ valued: "-s --size -r --reference" }),
  shred: editor({ valued: "-n --iterations -s --size --random-source" }),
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
  const isMove = program === "mv";
  const valued = `-t --target-directory -S --suffix ${program === "install" ? "-m --mode -o --owner -g --group" : ""}`;
  const { operands, has, values } = parseArguments(args, { valued });
  const isRecursive = isMove || has("-r -R --recursive -a --archive");
  const [folder] = values("-t --target-directory");
  for (const [source, target] of pairUp(call, operands, folder, has("-T --no-target-directory"))) {
    files.write(target, { source, isRecursive, content: files.read(source), replacesLink: isMove });
    if (isMove) files.delete(source, { isRecursive, isMove });
  }
  return "";
}

function ln(call: Call): string {
  const { operands, has, values } = parseArguments(call.args, { valued: "-t --target-directory -S --suffix" });
  const folder = values("-t --target-directory")[0] ?? (operands.length === 1 ? "." : undefined);
  for (const [source, link] of pairUp(call, operands, folder, has("-T -n -h --no-dereference"))) {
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

function rsync({ args, files }: Call): undefined {
  const { operands, has } = parseArguments(args, { valued: "-e --rsh -f --filter --exclude --exclude-from --include" });
  const folder = operands.at(-1);
  if (folder === undefined || /^[^/]*:/.test(folder) || has("-n --dry-run")) return;
  for (const source of operands.slice(0, -1)) {
    const isFile = !source.endsWith("/") && !folder.endsWith("/") && !files.isFolder(folder) && !files.isFolder(source);
    const target = isFile ? folder : `${folder}/${source.endsWith("/") ? "" : posix.basename(source)}`;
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
  return stdin;
}

function dd({ args, files }: Call): undefined {
  for (const arg of args) if (arg.startsWith("of=")) files.write(arg.slice("of=".length));
}

function tar({ args: [first = "", ...rest], files }: Call): undefined {
  const args = [first.startsWith("-") ? first : `-${first}`, ...rest];
  const { operands, has, values } = parseArguments(args, { valued: "-f --file -C --directory --exclude -T -X" });
  const written = has("-x --extract") ? values("-C --directory") : has("-c --create -r -u") ? values("-f --file") : [];
  for (const name of written) if (name !== "-") files.write(name);
  if (has("--remove-files")) for (const name of operands) files.delete(name, { isRecursive: true, isMove: true });
}

function unzip({ args, files }: Call): undefined {
  for (const name of parseArguments(args, { valued: "-d" }).values("-d")) files.write(name);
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
