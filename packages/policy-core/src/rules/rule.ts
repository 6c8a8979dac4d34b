import { stripTerminalCodes, type Level } from "@checkrein/contracts";
import type { Effect, Effects, Remote } from "../effects/effects.js";
import type { Loss } from "../loss/losses.js";
import { display } from "../marks.js";
import type { Places } from "../paths/places.js";
import type { PolicyOptions, RuleInfo } from "../types.js";

/** What a rule may look up besides the effects. Nothing here is read until a rule asks for it. */
export interface Facts {
  places: Places;
  options: PolicyOptions;
  /** What each discard would take. This asks git. */
  losses: () => Loss[];
}

export interface Harm {
  effect: Effect;
  /** Completes a sentence that starts with the effect's text, as in "discards uncommitted work". */
  harm: string;
}

export interface Rule extends Omit<RuleInfo, "level"> {
  readonly level: Level;
  /** The other machines on which it applies too. */
  readonly reaches?: readonly Remote["kind"][];
  readonly title: string;
  /** Next steps. Any command that they put in backticks must itself be allowed. */
  readonly actions: readonly string[];
  check(effects: Effects, facts: Facts): Harm | undefined;
}

export const ANY_MACHINE: Rule["reaches"] = ["host", "container"];
/** For harm that is done over the network, wherever the client runs. */
export const ANYWHERE: Rule["reaches"] = ["host", "container", "image"];

const MAX_QUOTE_LENGTH = 200;

/** The first effect for which `harmOf` names a harm. */
export function firstHarm<Kind extends Effect>(
  effects: readonly Kind[],
  harmOf: (effect: Kind) => string | false | undefined,
): Harm | undefined {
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
