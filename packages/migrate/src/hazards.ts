// Ways in which a result that reads well today would be gone once the old files are deleted.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER } from "@checkrein/contracts";
import { statIfPresent } from "@checkrein/workspace";
import type { OldProject } from "./old-project.js";

type Route = Readonly<{ from: string; to: string }>;

/** Names each result that a link leads from to one of the `doomed` files, or into one of those folders. */
export function linkedResults(old: OldProject, results: readonly string[], doomed: readonly string[]): string[] {
  // Where deleting takes effect: links are followed up to the last name, which is deleted itself.
  const placeOf = (file: string): string => path.join(fs.realpathSync.native(path.dirname(file)), path.basename(file));
  const present = doomed.filter((name) => old.has(name) && old.owns(name));
  const places = new Map(present.map((name) => [placeOf(path.resolve(old.root, name)), name]));
  const doomedAbove = (place: string): string | undefined =>
    places.get(place) ?? (path.dirname(place) === place ? undefined : doomedAbove(path.dirname(place)));
  const doomedOnTheWay = (file: string): string | undefined => {
    const place = placeOf(file);
    const isLink = statIfPresent(place, fs.lstatSync)?.isSymbolicLink();
    const target = isLink ? path.resolve(path.dirname(place), fs.readlinkSync(place)) : undefined;
    return doomedAbove(place) ?? (target && doomedOnTheWay(target));
  };
  return [...new Set(results)].flatMap((name) => {
    const source = old.has(name) ? doomedOnTheWay(path.resolve(old.root, name)) : undefined;
    return source ? `${name} would be deleted along with ${source}, which holds it. Replace the link with a copy.` : [];
  });
}

/** Names each result that git ignores though its source is committed, so that every other clone would lose it. */
export function ignoredResults(old: OldProject, routes: readonly Route[]): string[] {
  const isShared = ({ to }: Route): boolean =>
    !path.isAbsolute(to) && !to.startsWith(".git/") && !to.startsWith(`${LOCAL_FOLDER}/`);
  const tracked = new Set(routes.length > 0 ? askGit(old, ["ls-files", "-z"]) : []);
  const committed = routes.filter((route) => isShared(route) && tracked.has(route.from));
  const results = committed.map(({ to }) => to);
  const ignored = new Set(results.length > 0 ? askGit(old, ["check-ignore", "-z", "--stdin"], results) : []);
  const faults = committed
    .filter(({ to }) => ignored.has(to))
    .map(({ from, to }) => `${to} is ignored by git, though ${from} is committed. Let it through in .gitignore.`);
  return [...new Set(faults)];
}

/** `check-ignore` exits 1 if nothing is ignored, and 128 for a path beyond a link, about which git has no say. */
function askGit({ root, env }: OldProject, args: string[], names: readonly string[] = []): string[] {
  const input = names.map((name) => `${name}\0`).join("");
  const { stdout, error } = spawnSync("git", args, { cwd: root, env, input, encoding: "utf8", maxBuffer: Infinity });
  if (error)
    throw new CheckreinError("CHECKREIN_GIT_FAILED", `git ${args.join(" ")} failed: ${error.message}`, {
      cause: error,
    });
  return stdout.split("\0").slice(0, -1);
}
