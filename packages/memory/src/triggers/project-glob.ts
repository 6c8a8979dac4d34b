// An absolute path in a committed trigger would match on one machine at most.
import path from "node:path";
import { resolveInside } from "@checkrein/workspace";
import { existsInside } from "../cited-paths.js";

/** The glob, relative to the project if it was absolute. Undefined if it is outside the project. */
export function toProjectGlob(root: string, glob: string): string | undefined {
  if (!path.isAbsolute(glob)) return /^(?:~|[A-Za-z]:)[/\\]/.test(glob) ? undefined : glob;
  const relative = relativeInside(root, glob);
  if (relative !== undefined) return relative.replaceAll(path.sep, "/") || "**";
  // A leading `/` also stands for the project's root, which is what is meant if the folder is there.
  const folder = /^\/((?:[^/*?{]+\/)*)/.exec(glob)?.[1];
  return folder !== undefined && existsInside(root, `./${folder}`) ? glob : undefined;
}

function relativeInside(root: string, absolute: string): string | undefined {
  const relative = path.relative(root, absolute);
  if (relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative)) return relative;
  // Either may be spelt through a link, as /tmp is on macOS.
  const realRoot = resolveInside(root, ".") ?? root;
  const real = resolveInside(realRoot, path.relative(realRoot, absolute));
  return real && path.relative(realRoot, real);
}
