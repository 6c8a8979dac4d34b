export const MAX_COMMAND_BYTES = 256 * 1024;
export const MAX_NESTING = 64;

const MAX_STEPS = 50_000;
const CHARACTERS_PER_STEP = 128;
/** Steps are the real limit, as they give one verdict on every machine. The clock covers slow disks and the parser. */
const MAX_MS = 2000;

/** Work that stays within these ends quickly whatever it holds, so it needs no timer. */
const SMALL_STEPS = 2000;
const SMALL_LENGTH = 2048;

/** The work is not small, and must start again under a timer. */
export class NeedsTimer extends Error {
  override readonly name = "NeedsTimer";
}

export class OverBudget extends Error {
  override readonly name = "OverBudget";
}

/** Bounds the work of one analysis: a short command can unfold into any amount of it. */
export class Budget {
  private steps = 0;
  private readonly deadline = Date.now() + MAX_MS;
  private readonly isTimed: boolean;

  constructor(isTimed: boolean) {
    this.isTimed = isTimed;
  }

  spend(steps = 1): void {
    this.steps += steps;
    if (!this.isTimed && this.steps > SMALL_STEPS) throw new NeedsTimer();
    if (this.steps > MAX_STEPS || Date.now() > this.deadline) throw new OverBudget();
  }

  spendOn(text: string): string {
    if (!this.isTimed && text.length > SMALL_LENGTH) throw new NeedsTimer();
    this.spend(text.length / CHARACTERS_PER_STEP);
    return text;
  }
}
