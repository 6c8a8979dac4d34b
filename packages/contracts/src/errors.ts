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

/** Whatever was thrown, as text without a stack trace. A refused write says what to do about it. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const advice = "syscall" in error && "code" in error && adviceOn(error.code, error.syscall);
  return advice ? `${error.message}. ${advice}, and try again` : error.message;
}

function adviceOn(code: unknown, syscall: unknown): string | undefined {
  if (code === "ENOSPC" || code === "EDQUOT") return "The disk is full. Free some space";
  if (code === "EROFS") return "Make that folder writable";
  // Node gives this code for either cause when it makes a folder with its parents.
  if (code === "ENOENT" && syscall === "mkdir") return "Check whether that place is read-only or the disk is full";
  return undefined;
}
