// Programs that copy, move or link files, here or to another machine.
import { posix } from "node:path";
import { ANY_DEPTH, DOWNLOAD, UNKNOWN } from "../marks.js";
import { isAmong } from "../words.js";
import { parseArguments } from "./arguments.js";
import type { Call, Model } from "./call.js";
import { isFiller } from "./files.js";

export const COPIERS: Record<string, Model> = {
  mv: copy,
  cp: copy,
  install: copy,
  "copy-item": copy,
  "move-item": copy,
  scp,
  sftp,
  rsync,
  ln,
  aws: copyWithStore,
  gcloud: copyWithStore,
  gsutil: copyWithStore,
  rclone: copyWithStore,
  gh: gist,
};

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
    files.write(target, { source, isRecursive, content, replacesLink: isMove, isErasure: isFiller(source) });
    if (isMove && target.startsWith("/dev/null")) files.delete(source, { isRecursive: true });
    else if (isMove) files.move(source, target);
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

function sftp(call: Call): string {
  const uploads = [...call.stdin.matchAll(/^ *(?:re|m)?put +(?:-\w+ +)*["']?([^\s"']+)/gm)].map(
    ([, name = ""]) => name,
  );
  sendAll(call, uploads, true);
  return scp(call);
}

/** `aws s3 cp` and its like. */
function copyWithStore(call: Call): string | undefined {
  const { operands } = parseArguments(call.args, { valued: "--profile --region --exclude --include" });
  const at = operands.findIndex((word) => isAmong(word, "cp mv sync rsync copy copyto"));
  const [source, target] = at < 0 ? [] : operands.slice(at + 1);
  if (source === undefined || target === undefined) return undefined;
  if (!isRemote(target)) return target === "-" ? DOWNLOAD : undefined;
  if (source === "-") call.files.send(call.stdin);
  else sendAll(call, [source], true);
  return undefined;
}

function gist(call: Call): undefined {
  if (call.args[0] !== "gist" || call.args[1] !== "create") return;
  sendAll(call, parseArguments(call.args.slice(2), { valued: "-d --desc -f --filename" }).operands, false);
  call.files.send(call.stdin);
}
