// The project's files, as every ratchet reads them.
import fs from "node:fs";
import path from "node:path";
import type { Change, ProjectContext, RatchetContext } from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import { decodeText, statIfPresent } from "@checkrein/workspace";

const INSTALLED = /(^|\/)node_modules\//;

export function ratchetContext(change: Change, project: ProjectContext): RatchetContext {
  const isExcluded = matcherFor(project.config.ratchets.exclude);
  const isRead = (file: string): boolean => !INSTALLED.test(file) && !isExcluded(file);
  const read = (file: string): string | undefined => readSource(path.join(project.root, file));
  let listing: Promise<string[]> | undefined;
  return {
    ...project,
    change,
    read,
    list: () => (listing ??= change.current.list().then((files) => files.filter(isRead))),
    async changed(isWanted) {
      const sides = [];
      for (const { path: file, kind, unread, before, after } of change.files) {
        if (!isWanted(file) || !isRead(file) || unread === "special") continue;
        const old = unread && kind !== "added" ? await change.base.read(file, Infinity) : before;
        sides.push({ path: file, before: old, after: unread ? read(file) : after });
      }
      return sides;
    },
  };
}

function readSource(file: string): string | undefined {
  if (!statIfPresent(file, fs.lstatSync)?.isFile()) return undefined;
  // Nothing is skipped as binary: compilers take any byte in a string or a comment.
  return decodeText(fs.readFileSync(file))
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
}
