// A `path` trigger matches the end of a path, from a folder boundary. Only `*`, `**`, `?` and `{a,b}` are special, as
// brackets and parentheses are common in file names. Matching never backtracks, so no glob can be slow.

const MOST_ALTERNATIVES = 64;

/** The plain globs that one stands for, each from the `/` before its first folder. */
export function expandGlob(written: string): string[] {
  const glob = written.normalize("NFC").replaceAll("\\", "/").replace(/^\.\//, "");
  const anchored = (glob.startsWith("/") ? glob : `/**/${glob}`).replace(/\/$/, "/**");
  // A name with no wildcard may be a folder's.
  return alternativesOf(anchored).flatMap((one) => (/[*?][^/]*$/.test(one) ? one : [one, `${one}/**`]));
}

function alternativesOf(glob: string): string[] {
  // Every second part is what stood in braces.
  return glob
    .split(/\{([^{}]*,[^{}]*)\}/)
    .reduce(
      (starts, part, index) =>
        starts
          .flatMap((start) => (index % 2 ? part.split(",") : [part]).map((choice) => start + choice))
          .slice(0, MOST_ALTERNATIVES),
      [""],
    );
}

/** Text that every path which a plain glob matches must hold. */
export function literalOf(plain: string): string {
  return plain.split(/\*\*\/|[*?]/).reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** `file` starts with `/`. */
export function matchesGlob(plain: string, file: string): boolean {
  // The places in the path at which the glob so far can end.
  let ends = [0];
  for (const step of plain.match(/(?<=\/)\*{2,}\/|\*+|\?|[^*?]+/g) ?? []) {
    const next = new Set<number>();
    for (const at of ends) {
      if (!step.startsWith("*")) {
        const fits = step === "?" ? at < file.length && file[at] !== "/" : file.startsWith(step, at);
        if (fits) next.add(at + step.length);
      } else if (!next.has(at)) {
        for (let end = at; end <= file.length; end++) {
          if (end === at || !step.endsWith("/") || file[end - 1] === "/") next.add(end);
          if (step === "*" && file[end] === "/") break;
        }
      }
    }
    ends = [...next];
  }
  return ends.includes(file.length);
}

/** `files` are relative to the project root. */
export function someFileMatches(glob: string, files: readonly string[]): boolean {
  return expandGlob(glob).some((plain) => {
    const literal = literalOf(plain).replace(/^\//, "");
    return files.some((file) => {
      const name = file.normalize("NFC");
      return name.includes(literal) && matchesGlob(plain, `/${name}`);
    });
  });
}
