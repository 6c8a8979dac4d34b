// The packages of a repository, known by their manifests.
import fs from "node:fs";
import path from "node:path";

const MANIFESTS = ["package.json", "Cargo.toml", "pyproject.toml", "setup.py", "go.mod", "pom.xml", "build.gradle"];

export function isPackage(root: string, folder: string, manifests: readonly string[] = MANIFESTS): boolean {
  return manifests.some((name) => fs.existsSync(path.join(root, folder, name)));
}

/** The nearest folder above a path that has a manifest, or "." for the root. */
export function packageOf(root: string, file: string, manifests?: readonly string[]): string {
  const folder = path.posix.dirname(file);
  return folder === "." || isPackage(root, folder, manifests) ? folder : packageOf(root, folder, manifests);
}
