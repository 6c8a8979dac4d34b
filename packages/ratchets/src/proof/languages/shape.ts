/** A declaration's words, less its own name. The `get` of `rows.get` stays, since renaming a method leaves it as it is. */
export function withoutName(words: string[], name: string | undefined): string[] {
  return words.filter((word, at) => word !== name || (words[at - 1] === "." && words[at - 2] !== "self"));
}
