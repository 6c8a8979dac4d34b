// The project's files that a source file loads.
import { posix } from "node:path";
import { foldersAbove } from "@checkrein/workspace";
import type { Source } from "../sources.js";
import { findAll, firstName, kid, namesOf } from "../syntax.js";

/** Libraries that start no process, open no connection and load no file of the project. */
const SELF_CONTAINED = {
  javascript:
    /^((node:)?(assert(\/strict)?|buffer|crypto|events|path|url|util)|node:test|vitest(\/config)?|@jest\/globals|chai|mocha)$/,
  python:
    /^(__future__|abc|bisect|calendar|collections|contextlib|copy|dataclasses|datetime|decimal|enum|fractions|functools|heapq|itertools|json|math|operator|pytest|re|statistics|string|textwrap|time|typing|unicodedata|unittest)$/,
};

/** Ways to reach code or data with no import that names it. */
const ESCAPE =
  /^(eval|exec|open|fetch|WebSocket|Worker|Bun|Deno|globalThis|global|window|glob|__import__|importorskip|pytest_plugins|(import|require)Actual)$/;

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*(["'])([^"'\n]*)\1/g;
const COMPUTED_SPECIFIER = /\b(import|require)\s*\((?!\s*(["'])[^"'\n]*\2\s*\))/;
const EXTENSIONS = ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"];

/** Undefined if it may load others too. A Go package or a Rust crate shares code with no import, so those always may. */
export function filesLoadedBy(source: Source, files: ReadonlySet<string>): string[] | undefined {
  if (namesOf(source.root).some((name) => ESCAPE.test(name))) return undefined;
  if (source.language.name === "javascript") return loadedByScript(source, files);
  return source.language.name === "python" ? loadedByPython(source, files) : undefined;
}

/** Goes by the text, so that re-exports and bare imports count. A match in a comment only adds doubt. */
function loadedByScript({ path, text }: Source, files: ReadonlySet<string>): string[] | undefined {
  if (COMPUTED_SPECIFIER.test(text)) return undefined;
  const loaded: string[] = [];
  for (const [, , specifier = ""] of text.matchAll(SPECIFIER)) {
    if (SELF_CONTAINED.javascript.test(specifier)) continue;
    if (!specifier.startsWith(".")) return undefined;
    const stem = posix.join(posix.dirname(path), specifier).replace(/\.[cm]?[jt]sx?$/, "");
    const found = EXTENSIONS.flatMap((extension) => [
      `${stem}.${extension}`,
      posix.join(stem, `index.${extension}`),
    ]).filter((file) => files.has(file));
    if (found.length === 0) return undefined;
    loaded.push(...found);
  }
  return loaded;
}

function loadedByPython({ path, root }: Source, files: ReadonlySet<string>): string[] | undefined {
  const loaded = [path];
  for (const binding of findAll(root, ({ kind }) => kind === "binding")) {
    const [, dots = "", module = ""] = /^(\.*)(.*)/.exec(binding.text) ?? [];
    const roots = dots ? [posix.join(path, "../".repeat(dots.length))] : ["src", ...foldersAbove(path)];
    // What is imported from a package may be a module of it.
    const stems = roots.flatMap((folder) =>
      ["", kid(binding, 1).text].map((name) => posix.join(folder, ...module.split("."), name)),
    );
    const found = stems
      .flatMap((stem) => [`${stem}.py`, posix.join(stem, "__init__.py")])
      .filter((file) => files.has(file));
    if (found.length === 0 && !SELF_CONTAINED.python.test(firstName(binding.text))) return undefined;
    loaded.push(...found);
  }
  const packages = foldersAbove(path).map((folder) => posix.join(folder, "__init__.py"));
  return [...loaded, ...packages.filter((file) => files.has(file))];
}
