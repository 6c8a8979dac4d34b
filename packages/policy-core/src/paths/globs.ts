// The globs that users declare, set against the paths that an action uses. Case and Unicode form are ignored.
import { posix } from "node:path";
import { ANY_DEPTH, ANY_NAME, display, GLOB, isLiteral, isPattern, markWildcards, startsUnknown } from "../marks.js";
import type { Disk } from "./disk.js";
import { segmentsOf } from "./names.js";
import { fixedPartOf, matchesText, relate } from "./patterns.js";
import type { Places } from "./places.js";

/** One spelling for backslashes and for each way to write a Windows drive. */
function normalise(path: string): string {
  const slashed = path.replaceAll("\\", "/");
  const drive = /(?:^|\/)(?:\uFDD3?\?\/)?([a-z]):(?=\/)|^\/cygdrive\/([a-z])(?=\/)/i.exec(slashed);
  const rooted = drive ? `/${drive[1] ?? drive[2] ?? ""}${slashed.slice(drive.index + drive[0].length)}` : slashed;
  return rooted === path ? path : posix.normalize(rooted);
}

/** A glob as an absolute pattern, with the links in its fixed part resolved. */
export function toPattern(glob: string, places: Places): string {
  const named = places.fromToolPath(normalise(glob.trim()));
  return places.disk.resolve([named.startsWith("/") ? "" : places.project, ...stepsOf(named)].join("/"));
}

function stepsOf(glob: string): string[] {
  return segmentsOf(glob).map((name) => (name === "**" ? ANY_DEPTH : markWildcards(name)));
}

/** macOS takes both ways to write an accent for one name, and editors produce either. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return Buffer.byteLength(lower) === lower.length ? lower : lower.normalize();
}

/** Puts text that only a `*` can match in the place of each wildcard. */
export function withAnyNames(glob: string): string {
  return glob.replace(/[*?]+|\[[^\]]+\]/g, ANY_NAME);
}

/** Whether the text of two globs shows that the first matches every file that the second does. */
export function globCovers(wide: string, narrow: string): boolean {
  const tidy = (glob: string): string => posix.normalize(normalise(glob.trim()));
  const baseOf = (glob: string): string | undefined => /^(~?\/|(\.\.\/)+)/.exec(tidy(glob))?.[0];
  // `**` stands for no folder as well as for many.
  const samples = [".", "*/*/*"].map((folders) =>
    tidy(narrow.replace(/\*\*$/, "**/*").replaceAll("**/", `${folders}/`)),
  );
  // A plain name with no extension may be a folder.
  if (!/[.*?[]/.test(posix.basename(narrow))) samples.push(...samples.map((folder) => `${folder}/*/*`));
  const pattern = stepsOf(tidy(wide)).join("/");
  return baseOf(wide) === baseOf(narrow) && samples.every((sample) => globMatches(pattern, withAnyNames(sample)));
}

/** Whether a path is one that the pattern names, or lies in a folder that it names. */
function globMatches(pattern: string, path: string): boolean {
  return progress(pattern, path) === "matched";
}

/** Also true for a wildcard or, if the use is recursive, a folder that holds a match. */
export function globTakesIn(pattern: string, use: { path: string; isRecursive: boolean }, disk: Disk): boolean {
  const path = normalise(use.path);
  // In `$ROOT/keys/a.key`, the unknown part may well be the right folder.
  if (startsUnknown(path)) return endsAlike(pattern, path);
  if (globMatches(pattern, display(path))) return true;
  if (isLiteral(path) && !use.isRecursive) return false;
  if (progress(pattern, fixedPartOf(path)) === "apart") return false;
  // A declared place counts even while it is empty; a match that could be at any depth must be on the disk.
  const example = pattern.includes(`${ANY_DEPTH}/`) ? undefined : display(pattern).replace(/[*?]+/g, "x");
  const relation = example === undefined ? "apart" : relate(path, example);
  if (relation === "same" || (relation === "above" && use.isRecursive)) return true;
  const isHeld = (folder: string): boolean =>
    progress(pattern, folder) === "open" && disk.isFolder(folder) && disk.search(pattern, folder)?.length !== 0;
  const found = isPattern(path) ? disk.search(path) : [path];
  if (!found) return disk.search(pattern)?.some((match) => globMatches(path, match)) ?? true;
  return found.some((name) => globMatches(pattern, name) || (use.isRecursive && isHeld(name)));
}

/** `open` means that something below the path could match. */
function progress(pattern: string, path: string): "matched" | "open" | "apart" {
  const steps = segmentsOf(fold(pattern));
  const withSkips = (at: number): number[] =>
    steps[at] === ANY_DEPTH && at < steps.length - 1 ? [at, ...withSkips(at + 1)] : [at];
  let reached = withSkips(0);
  const names = segmentsOf(fold(path));
  const namesFolder = !steps.at(-1)?.includes(GLOB);
  for (const [index, name] of names.entries()) {
    const next = reached.flatMap((at) => {
      const step = steps[at] ?? "";
      if (step === ANY_DEPTH) return at === steps.length - 1 ? [at + 1] : withSkips(at);
      return (step.includes(GLOB) ? matchesText(step, name) : step === name) ? withSkips(at + 1) : [];
    });
    if (next.includes(steps.length) && (namesFolder || index === names.length - 1)) return "matched";
    reached = [...new Set(next)];
    if (reached.length === 0) return "apart";
  }
  return "open";
}

function endsAlike(pattern: string, path: string): boolean {
  const tail = segmentsOf(path).slice(1);
  const steps = segmentsOf(pattern).slice(-tail.length);
  return tail.length > 0 && !steps.includes(ANY_DEPTH) && globMatches(steps.join("/"), display(tail.join("/")));
}
