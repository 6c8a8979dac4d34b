/** Looks again and again, and tells each change of what is wrong. */
export class Watch {
  readonly #tell: ((notice: string) => void) | undefined;
  #trouble: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isOver = false;

  /** `look` says what is wrong, if anything is. It must not reject. */
  constructor(look: () => Promise<string | undefined>, everyMs: number, tell?: (notice: string) => void) {
    this.#tell = tell;
    const next = (): void => {
      this.#timer = setTimeout(() => {
        void look().then((trouble) => {
          if (this.#isOver) return;
          this.report(trouble);
          next();
        });
      }, everyMs).unref();
    };
    next();
  }

  report(trouble: string | undefined): void {
    if (trouble !== this.#trouble) this.#tell?.(trouble ?? "That is over, and the work goes on.");
    this.#trouble = trouble;
  }

  end(): void {
    this.#isOver = true;
    clearTimeout(this.#timer);
  }
}

export function outageNotice(address: string): string {
  return `Temporal at ${address} does not answer. Waiting for it.`;
}
