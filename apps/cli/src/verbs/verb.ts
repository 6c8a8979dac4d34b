// What the definitions of all verbs share.

export const JSON_FLAG = ["--json", "print the result as JSON"] as const;

/** Each returns its exit code. */
type Verb = (...args: never[]) => number | Promise<number>;

/** Loads a verb's code only when it is called, so that no verb pays for another's. */
export function action<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Verb>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load())[name](...(args as never[]));
  };
}
