/** The names of files that hold credentials, and so are not copied unasked. A `*` stands for any ending. */
export const SECRET_FILES = [".env", ".env.*", ".npmrc", ".pypirc", ".netrc", ".git-credentials"];

export function isSecretFile(name: string): boolean {
  return SECRET_FILES.some((known) => (known.endsWith("*") ? name.startsWith(known.slice(0, -1)) : name === known));
}
