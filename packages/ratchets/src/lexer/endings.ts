// How comments and strings end. Each walks forward once, so no text can make one slow or overflow a stack.
import type { Rule } from "./lex.js";

type Ending = NonNullable<Rule["close"]>;

/** `marks` is global (`g`). Its group `open` goes a level deeper, `close` comes back, and any other match is skipped. */
export function balanced(marks: RegExp): Ending {
  return (text, from) => {
    marks.lastIndex = from;
    let depth = 1;
    for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
      if (mark.groups?.open !== undefined) depth++;
      if (mark.groups?.close !== undefined && --depth === 0) return marks.lastIndex;
    }
    return undefined;
  };
}

/** A raw string, which ends in a quote and as many `#` as it began with. */
export const rawEnding: Ending = (text, from, opening) => {
  const closing = `"${opening.replace(/[^#]/g, "")}`;
  const at = text.indexOf(closing, from);
  return at < 0 ? undefined : at + closing.length;
};

/** A string with code between braces, which may hold strings of its own. */
export const interpolatedEnding: Ending = (text, from) => {
  let [depth, isQuoted] = [0, false];
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (depth > 0 && !isQuoted && character === "'" && text[at + 2] === "'") at += 2;
    else if (character === '"' && depth === 0) return at + 1;
    else if (character === '"') isQuoted = !isQuoted;
    else if (character === "{" && !isQuoted) depth++;
    else if (character === "}" && !isQuoted && depth > 0) depth--;
  }
  return undefined;
};
