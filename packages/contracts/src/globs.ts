import picomatch from "picomatch";

/** As in .gitignore, a glob with no slash matches at any depth, a folder covers its files, and `!` takes files out. */
export function matcherFor(globs: readonly string[]): (file: string) => boolean {
  const compile = (list: string[]): ((file: string) => boolean) => {
    const anchored = list.map((glob) =>
      (/\/./.test(glob) ? glob.replace(/^\.?\//, "") : `**/${glob}`).replace(/\/$/, ""),
    );
    return picomatch(
      anchored.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    );
  };
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const unwanted = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const isWanted = wanted.length > 0 ? compile(wanted) : () => globs.length > 0;
  const isUnwanted = compile(unwanted);
  return (file) => isWanted(file) && !isUnwanted(file);
}
