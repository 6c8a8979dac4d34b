// Programs that delete or write the files that they are given.
import { scanCode } from "../inline/scan.js";
import { ANY_DEPTH, isLiteral, markWildcards } from "../marks.js";
import { isAmong } from "../words.js";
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
  for (const name of operands) files.write(name, { way: "in-place", isErasure: values("-s --size").includes("0") });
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
  return ({ program, args, files }): undefined => {
    const { operands, has } = parseArguments(args, grammar);
    if (grammar.onlyWith !== undefined && !has(grammar.onlyWith)) return;
    const startsWithScript = grammar.script !== undefined && !has(grammar.script);
    const way = program === "touch" ? undefined : "in-place";
    for (const name of operands.slice(startsWithScript ? 1 : 0)) files.write(name, { way });
  };
}

function mkdir({ args, files }: Call): string {
  for (const name of parseArguments(args, { valued: "-m --mode" }).operands) files.makeFolder(name);
  return "";
}

function tee({ args, stdin, files }: Call): string {
  const { operands, has } = parseArguments(args);
  for (const name of operands) files.write(name, { way: "output", content: stdin, isAppend: has("-a --append") });
  return files.exposeInput(stdin);
}

function dd({ args, stdin, files }: Call): string {
  const [input, output] = ["if=", "of="].map((key) => args.findLast((arg) => arg.startsWith(key))?.slice(key.length));
  const content = input === undefined ? files.exposeInput(stdin) : files.expose(input);
  if (output === undefined) return content;
  files.write(output, { way: "output", content, isErasure: isFiller(input) });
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

/** Whatever is copied from one of these only wipes what it lands on. */
export function isFiller(source: string | undefined): boolean {
  return isAmong(source, "/dev/null /dev/zero /dev/random /dev/urandom");
}
