/** Bad input or a bad environment. The message says where, what, and how to fix it. */
export class CheckreinError extends Error {
  override readonly name = "CheckreinError";
  /** Stable, for programs to test. */
  readonly code: `CHECKREIN_${string}`;

  constructor(code: `CHECKREIN_${string}`, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An argument or a flag that cannot be used. */
export function badUsage(message: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_USAGE", message);
}

/**
 * Tells bad input from a bug. It reads the code rather than using `instanceof`, because the CLI's bundle and an
 * installed library each hold their own copy of the class.
 */
export function isExpectedError(error: unknown): error is Error & { code: string } {
  return error instanceof Error && "code" in error && String(error.code).startsWith("CHECKREIN_");
}

/** Whatever was thrown, as text without a stack trace. */
export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
