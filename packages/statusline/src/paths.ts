import os from "node:os";
import path from "node:path";

export type PathStyle = "truncated" | "full" | "relative" | "basename";

export interface PathPlaces {
  /** The default is the user's home. */
  home?: string;
  /** What a `relative` path starts from. The default is the current folder. */
  cwd?: string;
}

/** `~/…/app` (`truncated`), `~/work/shop/app` (`full`), `shop/app` (`relative`) or `app` (`basename`). */
export function formatPath(file: string, style: PathStyle = "truncated", places: PathPlaces = {}): string {
  if (style === "basename") return path.basename(file) || file;
  if (style === "relative") {
    const cwd = places.cwd ?? process.cwd();
    return path.relative(cwd, path.resolve(cwd, file)) || ".";
  }
  const full = fromHome(file, places.home ?? os.homedir());
  const [start, ...rest] = full.split(path.sep);
  const names = rest.filter(Boolean);
  return style === "full" || names.length <= 2 ? full : [start, "…", names.at(-1)].join(path.sep);
}

function fromHome(file: string, home: string): string {
  if (!path.isAbsolute(file)) return file;
  const relative = path.relative(home, file);
  const isOutside = relative.split(path.sep)[0] === ".." || path.isAbsolute(relative);
  return isOutside ? file : path.join("~", relative);
}
