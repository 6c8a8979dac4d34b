import path from "node:path";

export interface CodeFiles {
  /** The extensions of code files, without the dot. */
  codeFiles?: readonly string[];
  /** The names of dependency and build folders. */
  ignoredFolders?: readonly string[];
}

const CODE_FILES =
  /* @__PURE__ */ "ts tsx mts cts js jsx mjs cjs py go rs java kt php rb swift c cpp dart vue svelte astro".split(" ");
const IGNORED_FOLDERS = /* @__PURE__ */ "node_modules vendor dist build target .next .nuxt .venv venv .git".split(" ");

/** With `/` on every system, or undefined for a file outside the project. */
export function inProject(root: string, file: string): string | undefined {
  const relative = path.relative(root, file);
  const isOutside = relative === ".." || relative.startsWith(`..${path.sep}`) || path.isAbsolute(relative);
  return isOutside ? undefined : relative.split(path.sep).join("/");
}

/** `file` is as `inProject` gives it. Folders are matched by their whole name, so `src/builder.ts` is code. */
export function isCodeFile(file: string, settings: CodeFiles): boolean {
  const extension = path.posix.extname(file).slice(1).toLowerCase();
  return (settings.codeFiles ?? CODE_FILES).includes(extension) && !isInIgnoredFolder(file, settings);
}

export function isInIgnoredFolder(file: string, { ignoredFolders = IGNORED_FOLDERS }: CodeFiles): boolean {
  return file
    .split("/")
    .slice(0, -1)
    .some((folder) => ignoredFolders.includes(folder));
}
