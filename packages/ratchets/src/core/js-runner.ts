// Which runner a JavaScript test file is written for.
import { posix } from "node:path";
import type { RatchetContext } from "@checkrein/contracts";

/** The modules that give each away. Of several in one file, the first wins. */
const MODULES = {
  "node:test": ["node:test"],
  vitest: ["vitest", "@fast-check/vitest"],
  playwright: ["@playwright/test"],
  bun: ["bun:test"],
  jest: ["jest", "@jest/globals", "@fast-check/jest"],
  mocha: ["mocha"],
};

export type JsRunner = keyof typeof MODULES;

/** By what the file imports, or else by the nearest `package.json` that names a runner. `folder` is its own package's. */
export function jsRunnerOf(
  file: string,
  context: Pick<RatchetContext, "read">,
): { runner: JsRunner | undefined; folder: string } {
  const namedIn = (source: string): JsRunner[] => {
    const text = context.read(source) ?? "";
    const isNamed = (module: string): boolean => text.includes(`"${module}"`) || text.includes(`'${module}'`);
    return (Object.keys(MODULES) as JsRunner[]).filter((runner) => MODULES[runner].some(isNamed));
  };
  const packages = packagesAbove(file, context);
  // A project may have Playwright for its browser tests alone, and those import it.
  const declared = packages
    .flatMap((folder) => namedIn(posix.join(folder, "package.json")))
    .filter((runner) => runner !== "playwright");
  return { runner: namedIn(file)[0] ?? declared[0], folder: packages[0] ?? "." };
}

/** The folders above `file` that hold a `package.json`, nearest first. */
function packagesAbove(file: string, context: Pick<RatchetContext, "read">): string[] {
  if (file === ".") return [];
  const folder = posix.dirname(file);
  const own = context.read(posix.join(folder, "package.json")) === undefined ? [] : [folder];
  return [...own, ...packagesAbove(folder, context)];
}
