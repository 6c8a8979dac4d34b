// The signs that two modules have to agree.
import { clip } from "@checkrein/contracts";
import type { Modules } from "./modules.js";

export interface Evidence {
  /** For a claim, the file that makes it. */
  file: string;
  /** Undefined where a claim names nothing that can be found. */
  other?: string;
  isClaim?: boolean;
  strength: number;
  why: string;
}

/** In more modules than this, a message is boilerplate. That also keeps the comparisons linear. */
const MOST_MODULES = 5;
const SHORTEST_MESSAGE = 12;

const CLAIM =
  /\b(?:mirror of|mirrors|same code|delegates to|(?:kept|keep|stays?) in sync with|must match|re-?implementation of|copied from|ported from|as the (?:[\w./-]+ ){1,3}does)\b/gi;

export function sharedMessages(thrown: ReadonlyMap<string, readonly string[]>, overlap: number): Evidence[] {
  const throwers = new Map<string, string[]>();
  for (const [file, messages] of thrown) {
    for (const message of messages.filter(({ length }) => length >= SHORTEST_MESSAGE)) {
      const files = throwers.get(message);
      if (files) files.push(file);
      else throwers.set(message, [file]);
    }
  }
  const [sizes, shared] = [new Map<string, number>(), new Map<string, string[]>()];
  for (const [message, files] of throwers) {
    for (const [index, file] of (files.length > MOST_MODULES ? [] : files).entries()) {
      sizes.set(file, (sizes.get(file) ?? 0) + 1);
      for (const other of files.slice(index + 1))
        shared.set(`${file}\0${other}`, [...(shared.get(`${file}\0${other}`) ?? []), message]);
    }
  }
  return [...shared].flatMap(([key, messages]): Evidence[] => {
    const [file = "", other = ""] = key.split("\0");
    const likeness = messages.length / ((sizes.get(file) ?? 0) + (sizes.get(other) ?? 0) - messages.length);
    const telling = messages.find((message) => message.length >= 24 && message.split(" ").length >= 4);
    const example = `"${clip(telling ?? messages.join('", "'), 120)}"`;
    if (messages.length >= 3 && likeness >= overlap) {
      const why = `they throw ${messages.length} of the same messages (overlap ${likeness.toFixed(2)}), such as ${example}`;
      return [{ file, other, strength: 10 + messages.length * likeness, why }];
    }
    return telling ? [{ file, other, strength: 5 + likeness, why: `both throw ${example}` }] : [];
  });
}

export function claims(
  file: string,
  prose: readonly string[],
  imported: readonly string[],
  modules: Modules,
): Evidence[] {
  return prose.flatMap((raw) => {
    const text = raw.replace(/\s+(?:(?:\*|\/{2,3}!?|#)\s+)*/g, " ");
    return Array.from(text.matchAll(CLAIM), ({ 0: phrase, index }) => {
      const reach = index + phrase.length + 80;
      const claim = text.slice(index, reach) + (/^\S*/.exec(text.slice(reach, reach + 200))?.[0] ?? "");
      const names = claim.match(/[\w@./-]*\w\.[a-z]{1,5}\b/g) ?? [];
      const named = names.map((name) => modules.named(name, file)).find(Boolean);
      const words = claim.toLowerCase().split(/\W+/);
      const mentioned = imported.find((path) => words.includes(path.replace(/^.*\/|\.\w+$/g, "").toLowerCase()));
      const other = named ?? mentioned ?? imported[0];
      const guess = other && !named && !mentioned ? ` (${other} is a guess: it is the first import)` : "";
      return {
        file,
        other,
        isClaim: true,
        strength: named ? 4 : mentioned ? 3 : other ? 2 : 1,
        why: `${file} says "${clip(claim, 120)}"${guess}`,
      };
    });
  });
}
