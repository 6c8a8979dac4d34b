// The files that a module depends on.
import fs from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import { pathToFileURL, fileURLToPath } from "node:url";
import { decodeText } from "@checkrein/workspace";
import { parse } from "es-module-lexer/js";
import type { transform } from "sucrase";
import { definitionError } from "../../definitions/parse.js";
import { OWN_API, fileFor } from "../../project/module-files.js";

const SCRIPT = /\.[cm]?[jt]s$/;
const REQUIRED = /\brequire\(\s*["'](\.\.?\/[^"'\n]+)["']\s*\)/g;

export class Imports {
  /** The modules, what they import, and the folder of each package that they name. */
  readonly paths = new Set<string>();
  readonly #packages = new Set<string>();
  readonly #transform: typeof transform;

  private constructor(compile: typeof transform) {
    this.#transform = compile;
  }

  /** The compiler is slow to load, and most verbs have no use for it. */
  static async create(): Promise<Imports> {
    return new Imports((await import("sucrase")).transform);
  }

  /** A definition may not compute an import. An agent's script must, to load the snapshot module. */
  add(file: string, { mayCompute = false } = {}): void {
    if (this.paths.has(file)) return;
    this.paths.add(file);
    for (const specifier of SCRIPT.test(file) ? specifiersIn(file, this.#transform) : []) {
      if (specifier === undefined) {
        if (mayCompute) continue;
        throw definitionError(
          { file },
          "it computes what it imports, so a campaign cannot pin that. Write the path out.",
        );
      }
      if (/^(?:\.\.?(?:\/|$)|\/|file:)/.test(specifier)) {
        // An import of types may name a file that is not there.
        const url = fileFor(new URL(specifier, pathToFileURL(file)));
        if (url !== undefined) this.add(fileURLToPath(url), { mayCompute });
      } else if (!isBuiltin(specifier) && !OWN_API.test(specifier)) {
        this.#addPackage(specifier, file);
      }
    }
  }

  #addPackage(specifier: string, from: string): void {
    const [name = ""] = /^(?:@[^/]+\/)?[^/]+/.exec(specifier) ?? [];
    const key = `${path.dirname(from)} ${name}`;
    if (this.#packages.has(key)) return;
    this.#packages.add(key);
    const folder = createRequire(from)
      .resolve.paths(name)
      ?.map((modules) => path.join(modules, name))
      .find((one) => fs.existsSync(one));
    if (folder !== undefined) this.paths.add(folder);
  }
}

/** Undefined for one that is computed. */
function specifiersIn(file: string, compile: typeof transform): (string | undefined)[] {
  try {
    const IMPORT_META = -2;
    const text = decodeText(fs.readFileSync(file)).replace(/^\uFEFF/, "");
    // The lexer knows only JavaScript, and would take `n! / 2` for the start of a regex.
    const source = file.endsWith("ts")
      ? compile(text, { transforms: ["typescript"], disableESTransforms: true, keepUnusedImports: true }).code
      : text;
    const imported = parse(source)[0].filter(({ d }) => d !== IMPORT_META);
    return [...imported.map(({ n }) => n), ...Array.from(source.matchAll(REQUIRED), ([, specifier]) => specifier)];
  } catch (error) {
    throw Object.assign(
      definitionError({ file }, "its imports cannot be read, so a campaign cannot pin them. Look for a syntax error."),
      { cause: error },
    );
  }
}
