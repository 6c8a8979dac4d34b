// Turns an extension and its relative imports into CommonJS. It is heavy, and so is loaded only when one has changed.
import path from "node:path";
import { describeError } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";
import tokenize from "js-tokens";
import { transform } from "sucrase";
import { IMPORT_META, isRelative, stampOf, type Compilation, type CompiledModule } from "./extensions/build.js";

const SUFFIXES = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"];

/** Runs none of the code. A file that cannot be compiled is returned as the error. */
export function compileExtension(entry: string): Compilation {
  const modules: CompiledModule[] = [];
  const files = new Set([entry]);
  for (const file of files) {
    try {
      const module = compileModule(file);
      modules.push(module);
      for (const imported of Object.values(module.imports)) files.add(imported);
    } catch (error) {
      return { modules, error: { file, message: describeError(error) } };
    }
  }
  return { modules };
}

function compileModule(file: string): CompiledModule {
  const stamp = stampOf(file);
  const source = readTextFile(file);
  if (source === undefined) throw new Error("there is no such file");
  const text = source.replace(/^\uFEFF?(#!.*)?/, "");
  if (file.endsWith(".json")) {
    const code = `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(text)))});`;
    return { file, stamp, source, code, imports: {} };
  }
  const transforms = /\.[cm]?ts$/.test(file) ? (["typescript", "imports"] as const) : (["imports"] as const);
  const { code, specifiers } = scan(transform(text, { transforms: [...transforms], disableESTransforms: true }).code);
  const imports = specifiers.filter(isRelative).map((specifier) => [specifier, resolve(specifier, file)] as const);
  return { file, stamp, source, code, imports: Object.fromEntries(imports) };
}

/** Finds each `require("…")` and replaces `import.meta`, leaving strings and comments alone. */
function scan(code: string): { code: string; specifiers: string[] } {
  const tokens = [...tokenize(code)];
  const words = tokens.filter(({ type }) => !/WhiteSpace|LineTerminator|Comment/.test(type));
  const specifiers: string[] = [];
  for (const [at, word] of words.entries()) {
    const [before, next, last] = [words[at - 1], words[at + 1], words[at + 2]];
    if (before?.value === "." || !next || !last) continue;
    const isString = last.type === "StringLiteral" || last.type === "NoSubstitutionTemplate";
    if (word.value === "require" && next.value === "(" && isString) specifiers.push(last.value.slice(1, -1));
    if (word.value === "import" && next.value === "." && last.value === "meta") {
      [word.value, next.value, last.value] = [IMPORT_META, "", ""];
    }
  }
  return { code: tokens.map(({ value }) => value).join(""), specifiers };
}

function resolve(specifier: string, importer: string): string {
  const named = path.resolve(path.dirname(importer), specifier);
  const candidates = [
    named,
    // TypeScript imports a file by the name of its output.
    named.replace(/\.([cm]?)js$/, ".$1ts"),
    ...[named, path.join(named, "index")].flatMap((base) => SUFFIXES.map((suffix) => base + suffix)),
  ];
  const found = candidates.find((file) => stampOf(file) !== "");
  if (found === undefined) throw new Error(`it imports "${specifier}", and there is no such file`);
  return found;
}
