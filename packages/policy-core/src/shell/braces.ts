import type { Budget } from "../effects/budget.js";

// Unquoted braces and commas are replaced by these, to tell them from quoted ones.
export const OPEN = "\uFDE0";
export const COMMA = "\uFDE1";
export const CLOSE = "\uFDE2";

const INNERMOST = /\uFDE0([^\uFDE0\uFDE2]*)\uFDE2/;

/** `a{b,c}` is `ab` and `ac`. Braces that list nothing become plain text again. */
export function expandBraces(word: string, budget: Budget): string[] {
  const words = new Set<string>();
  const pending = [word];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const group = INNERMOST.exec(budget.spendOn(next));
    if (!group) {
      words.add(next.replaceAll(OPEN, "{").replaceAll(COMMA, ",").replaceAll(CLOSE, "}"));
      continue;
    }
    const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
    const choices = choicesIn(group[1] ?? "");
    budget.spend(choices.length);
    for (const choice of choices.reverse()) pending.push(before + choice + after);
  }
  return [...words];
}

function choicesIn(list: string): string[] {
  if (list.includes(COMMA)) return list.split(COMMA);
  // One number is as safe as the next, so the ends stand for the whole range.
  const numbers = /^(-?\d+)\.\.(-?\d+)(?:\.\.-?\d+)?$/.exec(list);
  if (numbers) return numbers.slice(1);
  if (!/^[a-z]\.\.[a-z]$/i.test(list)) return [`{${list}}`];
  const ends = [list.charCodeAt(0), list.charCodeAt(3)];
  const first = Math.min(...ends);
  return Array.from({ length: Math.max(...ends) - first + 1 }, (_, index) => String.fromCharCode(first + index));
}
