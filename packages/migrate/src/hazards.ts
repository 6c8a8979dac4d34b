// Ways in which a result that reads well today would be gone once the old files are deleted.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER } from "@checkrein/contracts";
import { gitEnvironment, statIfPresent } from "@checkrein/workspace";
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
  const tracked = new Set(routes.length > 0 ? askGit(old, ["ls-files", "-z"]).split("\0") : []);
  const committed = routes.filter((route) => isShared(route) && tracked.has(route.from));
  const ignored = new Set([...new Set(committed.map(({ to }) => to))].filter((to) => isIgnored(old, to)));
  const faults = committed
    .filter(({ to }) => ignored.has(to))
    .map(({ from, to }) => `${to} is ignored by git, though ${from} is committed. Let it through in .gitignore.`);
  return [...new Set(faults)];
}

/** `check-ignore` exits 1 if nothing is ignored, and 128 for a path beyond a link, about which git has no say. */
function isIgnored(old: OldProject, file: string): boolean {
  return askGit(old, ["check-ignore", "--", file], [1, 128]) !== "";
}

function askGit({ root, env }: OldProject, args: string[], okExits: readonly number[] = []): string {
  const settings = { cwd: root, env: gitEnvironment(env), encoding: "utf8", maxBuffer: Infinity } as const;
  const { status, stdout, stderr, error } = spawnSync("git", args, settings);
  if (status === 0 || okExits.includes(status ?? -1)) return stdout;
  const message = `git ${args.join(" ")} failed: ${error?.message ?? stderr.trim()}`;
  throw new CheckreinError("CHECKREIN_GIT_FAILED", message, { cause: error });
}
