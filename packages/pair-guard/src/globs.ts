/** Only `*`, `?` and `**` are special, so that a path such as `app/(shop)/[id]/page.tsx` stands for itself. */
export function sideMatcher(globs: readonly string[]): (file: string) => boolean {
  const wildcards: Record<string, string> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
  const patterns = globs.map((glob) =>
    glob.replace(/(?:\*\*\/)+|\*{2,}|[*?]|[$()+.[\\\]^{|}]/g, (token) => {
      const wildcard = token.endsWith("/") ? "**/" : token.slice(0, 2);
      return wildcards[wildcard] ?? `\\${token}`;
    }),
  );
  const pattern = new RegExp(`^(?:${patterns.join("|")})$`, "su");
  return (file) => pattern.test(file.normalize());
}

/** As git writes paths. */
export function normalizePath(typed: string): string {
  return typed
    .trim()
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+/, "");
}
