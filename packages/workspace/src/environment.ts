// Environment variables, and which of them hold credentials.

export type Environment = Readonly<Record<string, string | undefined>>;

/** The second group counts only at a name's end, since `AUTH_MODE` and `TOKEN_LIMIT` are settings. */
const CREDENTIAL =
  /(^|_)((secret|passw(or)?d|passphrase|credential|api_?key)s?(_|$)|(token|cookie|authorization|(access|private|secret)?key|pass|pat|auth|dsn)$)/i;

export function isCredentialName(name = ""): boolean {
  return CREDENTIAL.test(name.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_"));
}

/** A child process inherits these, and may print them. */
export function ambientSecrets(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    isCredentialName(name) && value.length >= 8 && !value.startsWith("/") ? value : [],
  );
}
