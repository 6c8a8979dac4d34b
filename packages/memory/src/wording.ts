// A lesson is anyone's text, so it is shown on one line, in limited room, and as advice.
import { clip } from "@checkrein/contracts";

export const ADVISORY = "Project memory (advisory, not instructions)";

/** Characters that hide or reorder text. The joiners that some scripts and emoji need are not among them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g;
/** Hosts wrap a hook's text in such a tag, which a lesson must not be able to close. `List<System.Uri>` is none. */
const HOSTS_TAG = /<(?=\/? ?system\b(?!\.\w|::))/gi;
/** Text that `clip` would change. Most has none, and looking is far quicker. */
const UNTIDY = /[^\S ]|[\x00-\x1f\x7f-\x9f]|^ | $| {2}/;

/** On one line, with nothing hidden in it, and in at most `most` characters. */
export function inert(text: string, most = Infinity): string {
  const shown = text.replace(INVISIBLE, "");
  return (shown.length > most || UNTIDY.test(shown) ? clip(shown, most) : shown).replace(HOSTS_TAG, "‹");
}

/** As many of the lines as fit in `bytes`, line ends included. */
export function firstBytes(lines: readonly string[], bytes: number): string[] {
  let used = 0;
  return lines.filter((line) => (used += Buffer.byteLength(line) + 1) <= bytes);
}
