export const MAX_COMMAND_BYTES = 256 * 1024;
export const MAX_NESTING = 64;

const MAX_STEPS = 50_000;
const CHARACTERS_PER_STEP = 128;
/** Steps are the real limit, as they give one verdict on every machine. The clock covers slow disks and the parser. */
const MAX_MS = 2000;

export class OverBudget extends Error {
  override readonly name = "OverBudget";
}

/** Bounds the work of one analysis: a short command can unfold into any amount of it. */
export class Budget {
  private steps = 0;
  private readonly deadline = Date.now() + MAX_MS;

  spend(steps = 1): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS || Date.now() > this.deadline) throw new OverBudget();
  }

  spendOn(text: string): string {
    this.spend(text.length / CHARACTERS_PER_STEP);
    return text;
  }
}
