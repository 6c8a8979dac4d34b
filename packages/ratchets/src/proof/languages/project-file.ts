import path from "node:path";
import type { Sources } from "./prover.js";

/** The nearest file with one of these names, in the folder of `file` or one above it. Paths are from the root. */
export function projectFileOf(
  file: string,
  names: readonly string[],
  { read }: Pick<Sources, "read">,
): { folder: string; text: string } | undefined {
  for (let folder = path.posix.dirname(file); ; folder = path.posix.dirname(folder)) {
    const text = names.map((name) => read(path.posix.join(folder, name))).find((found) => found !== undefined);
    if (text !== undefined) return { folder, text };
    if (folder === ".") return undefined;
  }
}
