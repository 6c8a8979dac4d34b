// Finding the file that a name or an import stands for. No look-up reads all files of one name, which may be thousands.
import { posix } from "node:path";

export const SCRIPT = /\.([cm]?[jt]s|[jt]sx)$/;

const withoutExtension = (file: string): string => file.replace(/(\/(index|mod|__init__))?\.\w+$/, "");
const familyOf = (file: string): string => (SCRIPT.test(file) ? "script" : posix.extname(file));

/** `a/b` gives `/a/b`, which only the whole path matches, then `a/b` and `b`. */
function endsOf(path: string): string[] {
  return [`/${path}`, ...path.split("/").map((_, index, steps) => steps.slice(index).join("/"))];
}

export class Modules {
  /** Sorted paths, by `file:<end of the path>` and by `<family>:<end of the module's path>`. */
  readonly #byEnd = new Map<string, string[]>();

  constructor(paths: readonly string[]) {
    const all = new Set(paths);
    for (const path of paths.toSorted()) {
      const module = withoutExtension(path);
      // Python starts an absolute import above a package, so `import json` is never the package's own json.py.
      const isImportable = (end: string): boolean =>
        !path.endsWith(".py") || end.startsWith("/") || !all.has(`${module.slice(0, -end.length)}__init__.py`);
      const keys = [
        ...endsOf(path).map((end) => `file:${end}`),
        ...endsOf(module)
          .filter(isImportable)
          .map((end) => `${familyOf(path)}:${end}`),
      ];
      for (const key of keys) {
        const peers = this.#byEnd.get(key);
        if (peers) peers.push(path);
        else this.#byEnd.set(key, [path]);
      }
    }
  }

  /** A file's name, or the end of its path, as a comment in `from` gives it. */
  named(name: string, from: string): string | undefined {
    const beside = name.startsWith(".") ? this.#nearest(`file:${posix.join("/", from, "..", name)}`, from) : undefined;
    return beside ?? this.#nearest(`file:${name.replace(/^(\.{0,2}\/)+/, "")}`, from);
  }

  imported(specifier: string, from: string): string | undefined {
    const find = (end: string): string | undefined => this.#nearest(`${familyOf(from)}:${end}`, from);
    if (SCRIPT.test(from)) {
      const stem = specifier.replace(SCRIPT, "").replace(/\/(index)?$/, "");
      if (stem.startsWith(".")) return find(posix.join("/", from, "..", stem));
      return /^[@~]\//.test(stem) ? find(stem.slice(2)) : undefined;
    }
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const start = dots === 0 ? "" : posix.join("/", from, "../".repeat(dots));
    const steps = specifier.split(/[.:/]+/).filter((step) => !/^(|crate|self|super)$/.test(step));
    // The last step may be an item of the module, not the module.
    return find(start + steps.join("/")) ?? find(start + steps.slice(0, -1).join("/"));
  }

  /** The one whose path starts most like `from`. In sorted order, that is one of its two neighbours. */
  #nearest(key: string, from: string): string | undefined {
    const paths = this.#byEnd.get(key) ?? [];
    let [low, high] = [0, paths.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((paths[middle] ?? "") < from) low = middle + 1;
      else high = middle;
    }
    const shared = (path: string): number => path.split("").findIndex((character, at) => character !== from[at]);
    const neighbours = paths.slice(Math.max(0, low - 1), low + 2).filter((path) => path !== from);
    return neighbours.sort((a, b) => shared(b) - shared(a))[0];
  }
}
