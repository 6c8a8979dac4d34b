// What the settings files of type checkers share.
import type { Span } from "../../syntax.js";
import type { HatchLanguage } from "./language.js";

export const TYPES_OFF: HatchLanguage["categories"] = {
  "flags.types_off": {
    version: 1,
    harm: "The type checker accepts more than it could.",
    fix: "Turn the check back on, and fix what it reports.",
  },
};

/** Where a key is set, outside comments. For one that is not there, the start of the file. */
export function spanOfKey(text: string, key: string, from = 0): Span {
  for (let start = key ? text.indexOf(key, from) : -1; start !== -1; start = text.indexOf(key, start + 1)) {
    const [head, end] = [text.slice(text.lastIndexOf("\n", start) + 1, start), start + key.length];
    if (!/^\s*(#|;|\/[/*])|\w$/.test(head) && /^["']?\s*[:=]/.test(text.slice(end, end + 20))) return { start, end };
  }
  return { start: 0, end: 0 };
}
