import { stripTerminalCodes } from "@checkrein/contracts";
import type { Effect, Effects } from "../effects/effects.js";
import { display } from "../marks.js";
import type { Places } from "../paths/places.js";
import type { RuleInfo } from "../types.js";

/** What a rule may look up besides the effects. Nothing here is read until a rule asks for it. */
export interface Facts {
  places: Places;
}

export interface Finding {
  effect: Effect;
  /** Completes a sentence that starts with the effect's text, as in "discards uncommitted work". */
  harm: string;
}

export interface Rule extends RuleInfo {
  readonly title: string;
  /** Next steps. Any command that they put in backticks must itself be allowed. */
  readonly actions: readonly string[];
  check(effects: Effects, facts: Facts): Finding | undefined;
}

const MAX_QUOTE_LENGTH = 200;

/** The first effect for which `harmOf` names a harm. */
export function firstHarm<Kind extends Effect>(
  effects: readonly Kind[],
  harmOf: (effect: Kind) => string | false | undefined,
): Finding | undefined {
  for (const effect of effects) {
    const harm = harmOf(effect);
    if (harm) return { effect, harm };
  }
  return undefined;
}

/** A command or a path, on one line and short enough for a message. */
export function quote(text: string): string {
  const line = stripTerminalCodes(display(text.slice(0, MAX_QUOTE_LENGTH))).replace(/\s*\n\s*/g, " ");
  return `\`${line.trim()}${text.length > MAX_QUOTE_LENGTH ? "…" : ""}\``;
}
