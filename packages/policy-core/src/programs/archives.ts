// Programs that pack and unpack.
import { scrambled } from "../marks.js";
import { join } from "../paths/names.js";
import { isAmong } from "../words.js";
import { parseArguments } from "./arguments.js";
import type { Call, Model } from "./call.js";

export const ARCHIVERS: Record<string, Model> = {
  tar,
  bsdtar: tar,
  unzip,
  zip,
  "7z": sevenZip,
  "7za": sevenZip,
  gzip: compress,
  gunzip: compress,
  pigz: compress,
  bzip2: compress,
  xz: compress,
  zstd: compress,
  lz4: compress,
  brotli: compress,
  split: compress,
};

function tar(call: Call): string | undefined {
  const [first = "", ...rest] = call.args;
  const args = [first.startsWith("-") ? first : `-${first.replace(/f(.+)/, "$1f")}`, ...rest];
  const { operands, has, values } = parseArguments(args, { valued: "-f --file -C --directory --exclude -T -X" });
  const folders = values("-C --directory");
  if (has("-x --extract")) for (const name of folders) call.files.write(name);
  if (!has("-c --create -r -u")) return undefined;
  const members = operands.map((name) => join(folders.at(-1) ?? ".", name));
  const output = pack(call, values("-f --file")[0], members);
  if (has("--remove-files")) for (const name of members) call.files.delete(name, { isRecursive: true, isMove: true });
  return output;
}

function zip(call: Call): string {
  const excludedAt = call.args.indexOf("-x");
  const [archive, ...members] = parseArguments(call.args.slice(0, excludedAt < 0 ? undefined : excludedAt)).operands;
  return pack(call, archive, members);
}

function sevenZip(call: Call): string | undefined {
  const [verb, archive, ...members] = parseArguments(call.args).operands;
  return isAmong(verb, "a u") ? pack(call, archive, members) : undefined;
}

function pack({ files }: Call, archive: string | undefined, members: string[]): string {
  const content = scrambled(members.map((name) => files.expose(name, { isRecursive: true })).join(""));
  if (archive === undefined || archive === "-") return content;
  files.write(archive, { content });
  return "";
}

function unzip({ args, files }: Call): undefined {
  for (const name of parseArguments(args, { valued: "-d" }).values("-d")) files.write(name);
}

function compress({ args, stdin, files }: Call): string {
  const { operands, has } = parseArguments(args);
  if (operands.length === 0) return scrambled(files.exposeInput(stdin));
  const content = operands.map((name) => files.expose(name, { isRecursive: has("-r") })).join("");
  return has("-c --stdout") ? scrambled(content) : "";
}
