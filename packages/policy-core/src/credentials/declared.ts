// Finds the entry of the credentials manifest that a path or a command falls under.
import type { Run } from "../effects/effects.js";
import { display, markWildcards } from "../marks.js";
import { fold, globCovers, globTakesIn, toPattern, withAnyNames } from "../paths/globs.js";
import { matchesText } from "../paths/patterns.js";
import type { Places } from "../paths/places.js";
import type { Secret } from "../types.js";

export function declaring(
  use: { path: string; isRecursive: boolean },
  secrets: readonly Secret[],
  places: Places,
): Secret | undefined {
  return secrets.find(({ paths = [] }) => paths.some((glob) => globTakesIn(toPattern(glob, places), use, places.disk)));
}

export function emitting({ program, invokedAs, args }: Run, secrets: readonly Secret[]): Secret | undefined {
  if (secrets.length === 0 || args.includes("--help")) return undefined;
  const spellings = [program, invokedAs, invokedAs.replace(/^\.\//, ""), `./${invokedAs}`];
  const commands = spellings.map((name) => fold(display([name, ...args].join(" "))));
  return secrets.find(({ emits = [] }) =>
    emits.some((glob) => commands.some((command) => matchesCommand(glob, command))),
  );
}

/** The globs of an entry that no other entry repeats or widens. Undefined if there are none. */
export function uncoveredPartOf(secret: Secret, others: readonly Secret[]): Secret | undefined {
  const uncovered = (key: "paths" | "emits", covers: (wide: string, narrow: string) => boolean): string[] => {
    const globs = others.flatMap((other) => other[key] ?? []);
    return (secret[key] ?? []).filter((glob) => !globs.includes(glob) && !globs.some((wide) => covers(wide, glob)));
  };
  const paths = uncovered("paths", globCovers);
  const emits = uncovered("emits", (wide, narrow) => matchesCommand(wide, withAnyNames(tidy(narrow))));
  return paths.length + emits.length > 0 ? { ...secret, paths, emits } : undefined;
}

function matchesCommand(glob: string, command: string): boolean {
  return matchesText(markWildcards(tidy(glob)), command);
}

function tidy(glob: string): string {
  return fold(glob.trim().replace(/\s+/g, " "));
}
