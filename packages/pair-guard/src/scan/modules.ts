// Finding the file that a name or an import stands for.
import { posix } from "node:path";

const withoutExtension = (file: string): string => file.replace(/(\/(index|mod|__init__))?\.\w+$/, "");

export class Modules {
  /** By the last part of the path, less its extension. */
  readonly #byStem = new Map<string, string[]>();

  constructor(paths: readonly string[]) {
    for (const path of paths) {
      for (const stem of new Set([posix.basename(withoutExtension(path)), posix.parse(path).name])) {
        const peers = this.#byStem.get(stem);
        if (peers) peers.push(path);
        else this.#byStem.set(stem, [path]);
      }
    }
  }

  /** A file's name, or the end of its path, as a comment in `from` gives it. */
  named(name: string, from: string): string | undefined {
    const end = `/${name.replace(/^(\.{0,2}\/)+/, "")}`;
    return this.#nearest(posix.parse(name).name, from, (path) => `/${path}`.endsWith(end));
  }

  imported(specifier: string, from: string): string | undefined {
    if (/\.([cm]?[jt]s|[jt]sx)$/.test(from)) {
      if (!/^(\.|[@~]\/)/.test(specifier)) return undefined;
      const stem = specifier.replace(/(\/index)?(\.([cm]?[jt]s|[jt]sx))?$/, "");
      const target = stem.startsWith(".") ? posix.join(posix.dirname(from), stem) : stem.slice(1);
      const fits = (path: string): boolean =>
        stem.startsWith(".") ? withoutExtension(path) === target : `/${withoutExtension(path)}`.endsWith(target);
      return this.#nearest(posix.basename(target), from, (path) => /\.[cm]?[jt]sx?$/.test(path) && fits(path));
    }
    // The last step may be an item of the module, not the module.
    const steps = specifier.split(/[.:/]+/).filter((step) => !/^(|crate|self|super)$/.test(step));
    for (const wanted of [steps, steps.slice(0, -1)]) {
      const fits = (path: string): boolean =>
        posix.extname(path) === posix.extname(from) && `/${withoutExtension(path)}`.endsWith(`/${wanted.join("/")}`);
      const found = this.#nearest(wanted.at(-1) ?? "", from, fits);
      if (found) return found;
    }
    return undefined;
  }

  #nearest(stem: string, from: string, fits: (path: string) => boolean): string | undefined {
    const shared = (path: string): number => Array.from(path).findIndex((character, at) => character !== from[at]);
    const candidates = (this.#byStem.get(stem) ?? []).filter((path) => path !== from && fits(path));
    return candidates.sort((a, b) => shared(b) - shared(a))[0];
  }
}
