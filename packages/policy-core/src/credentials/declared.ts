// Finds the entry of the credentials manifest that a path or a command falls under.
import type { Run } from "../effects/effects.js";
import { display, markWildcards } from "../marks.js";
import { globTakesIn, toPattern } from "../paths/globs.js";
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
  const commands = spellings.map((name) => display([name, ...args].join(" ")).toLowerCase());
  const matches = (glob: string): boolean => {
    const pattern = markWildcards(glob.trim().replace(/\s+/g, " ").toLowerCase());
    return commands.some((command) => matchesText(pattern, command));
  };
  return secrets.find(({ emits = [] }) => emits.some(matches));
}
