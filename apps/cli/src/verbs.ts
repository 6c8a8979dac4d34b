// What the definitions of all verbs share.

export const JSON_FLAG = ["--json", "print the result as JSON"] as const;

/** Each verb returns its exit code. */
export function exitWith<Args extends unknown[]>(
  verb: (...args: Args) => number | Promise<number>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await verb(...args);
  };
}
