// The kinds of value that many keys of the config take. Each is a function, so that a hook builds none of them.
import * as z from "zod/mini";
import { DURATION, parseDuration } from "./duration.js";
import { LEVELS, type Level } from "./prompt.js";

export const A_DURATION = 'a duration such as "90s" or "2m"';

export function aDuration(): z.ZodMiniType<string> {
  return z.string(A_DURATION).check(
    z.regex(DURATION, { error: A_DURATION, abort: true }),
    z.refine((text) => parseDuration(text) > 0, "longer than zero"),
  );
}

export function aLevel(): z.ZodMiniType<Level> {
  return z.enum(LEVELS, '"off", "inform", "ask" or "block"');
}

export function aRuleId(): z.ZodMiniType<string> {
  const expected = 'an id such as "team/no-deploy"';
  return z.string(expected).check(z.regex(/^[A-Za-z][\w./-]*$/, expected));
}

/** Text that is not blank. */
export function aText(expected: string): z.ZodMiniType<string> {
  return z.string(expected).check(z.regex(/^[^\0]*[^\s\0][^\0]*$/, expected));
}

export function aSwitch(): z.ZodMiniType<boolean> {
  return z.boolean("true or false");
}

export function aCount(least = 1): z.ZodMiniType<number> {
  const expected = `a whole number, ${least} or more`;
  return z.int(expected).check(z.gte(least, expected));
}

export function aPattern(): z.ZodMiniType<string> {
  const expected = "a valid regular expression";
  return z.string(expected).check(z.refine((text) => text !== "" && isPattern(text), expected));
}

/** A config's regular expression. `^` and `$` match at each line, and a leading `(?i)` ignores case. */
export function regexOf(pattern: string): RegExp {
  return pattern.startsWith("(?i)") ? new RegExp(pattern.slice(4), "im") : new RegExp(pattern, "m");
}

function isPattern(text: string): boolean {
  try {
    regexOf(text);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}
