// Which recorded occurrence each current one is. A level total hides no swap, and moving code costs nothing.
import { Matching, joinKey } from "../match.js";
import { lastName } from "../syntax.js";
import type { Entry } from "./baseline.js";

/** What has become of the place where an old occurrence was. */
export interface Places {
  hasFile(file: string): boolean;
  hasDeclaration(entry: Entry): boolean;
}

export function pair<Now extends Entry>(old: Entry[], current: Now[], places: Places): { added: Now[]; gone: Entry[] } {
  const matching = new Matching<Entry>(old, current);
  const by = (key: (entry: Entry) => (string | undefined)[], mayPair?: (old: Entry) => boolean): void => {
    matching.by((entry) => {
      if (mayPair && matching.vanished.has(entry) && !mayPair(entry)) return undefined;
      return joinKey(entry.category, ...key(entry));
    });
  };
  // In place, then moved.
  by(({ file, scope, hash, part }) => [file, scope, hash, part]);
  by(({ file, scope, hash }) => [file, scope, hash]);
  by(({ file, hash }) => [file, hash]);
  by(({ scope, hash }) => [scope, hash]);
  by(({ hash }) => [hash]);
  // Edited. Trying the part first blames the right one of several in a statement.
  by(({ file, scope, part }) => [file, scope, part]);
  by(({ file, scope }) => [file, scope]);
  // The declaration was renamed, or was edited and its file renamed.
  by(
    ({ shape }) => [shape],
    (entry) => entry.shape !== undefined && !places.hasDeclaration(entry),
  );
  by(
    ({ scope, part }) => [scope, part],
    ({ file, scope }) => scope !== "" && !places.hasFile(file),
  );
  return { added: current.filter((entry) => matching.appeared.has(entry)), gone: [...matching.vanished] };
}

/** A line of comment, or a call on an object. Neither declares the name that it holds. */
const MENTION = /^[ \t]*(\/\/.*|\/\*.*?(\*\/|$)|(\*|#|--) .*)|\.[\w$]+\(/gm;

export function placesOnDisk(read: (file: string) => string | undefined): Places {
  const words = new Map<string, Set<string> | undefined>();
  const wordsOf = (file: string): Set<string> | undefined => {
    if (!words.has(file)) {
      const text = read(file);
      words.set(
        file,
        text === undefined ? undefined : new Set(text.replace(MENTION, " ").split(/[^\p{ID_Continue}$']+/u)),
      );
    }
    return words.get(file);
  };
  return {
    hasFile: (file) => wordsOf(file) !== undefined,
    hasDeclaration: ({ file, scope }) => wordsOf(file)?.has(lastName(scope)) ?? false,
  };
}

/** For comparing two baselines, where nothing is known but their entries. */
export function placesAmong(entries: Entry[]): Places {
  const files = new Set(entries.map(({ file }) => file));
  const declarations = new Set(entries.map(({ file, scope }) => joinKey(file, scope)));
  return {
    hasFile: (file) => files.has(file),
    hasDeclaration: ({ file, scope }) => declarations.has(joinKey(file, scope)),
  };
}
