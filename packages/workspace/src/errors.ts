/** Git, a file or a stored record is not as it must be. The message names it and says what to do. */
export class WorkspaceError extends Error {
  override readonly name = "WorkspaceError";
  /** Stable, for programs to test. */
  readonly code: `CHECKREIN_${string}`;

  constructor(code: `CHECKREIN_${string}`, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** For catching one expected failure, such as `ENOENT`, and no other. */
export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return typeof error === "object" && error !== null && "code" in error && codes.includes(String(error.code));
}

/** For work that only saves time, such as a cache. Undefined if the file system refused it. */
export function tolerateFileErrors<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return undefined;
    throw error;
  }
}

/** Node's error for a failed read or write, unlike that for a failed open, does not say which file it was. */
export function naming(file: string, error: unknown): unknown {
  if (error instanceof Error && "syscall" in error && !("path" in error)) error.message += ` '${file}'`;
  return error;
}
