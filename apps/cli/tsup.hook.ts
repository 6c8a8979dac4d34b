// What makes the hook's bundle quick to start. Every tool call pays for each statement at the top of it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as jsonc from "jsonc-parser";
import type { Options } from "tsup";
import * as zod from "zod/mini";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Each import of a built-in would otherwise copy all its exports. */
const sharedBuiltins: Plugin = {
  name: "shared-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:(fs|path|vm)$/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "builtin" } : null,
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `const it = process.getBuiltinModule("${path}"); export default it; export const { posix } = it;`,
    }));
  },
};

/** Sets a library up when one of its functions is first called. Its other exports are not available. */
function deferred(library: string, exports: object): Plugin {
  const namespace = `deferred-${library}`;
  const functions = Object.entries(exports).filter(([, value]) => typeof value === "function");
  const forwarders = functions.map(
    ([name]) =>
      `const _${name} = (...all) => require("${library}#${name}").default(...all); export { _${name} as ${name} };`,
  );
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${library}($|#)`) }, (request) =>
        request.namespace === "file" || request.path.includes("#") ? { path: request.path, namespace } : null,
      );
      build.onLoad({ filter: /./, namespace }, ({ path }) => {
        const [, name] = path.split("#");
        const contents = name ? `export { ${name} as default } from "${library}";` : forwarders.join("\n");
        return { contents, resolveDir: process.cwd() };
      });
    },
  };
}

/** The same for a library of which one function is used. `forwarder` is the module that stands in for it. */
function deferredFunction(library: string, forwarder: string, importedFrom = ""): Plugin {
  const namespace = `deferred-${library}`;
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${library}$`), namespace: "file" }, ({ path, resolveDir }) =>
        resolveDir.includes(importedFrom) ? { path, namespace, pluginData: resolveDir } : null,
      );
      build.onLoad({ filter: /./, namespace }, ({ pluginData }) => ({
        contents: forwarder,
        resolveDir: String(pluginData),
      }));
    },
  };
}

/** markdown-it's table of HTML entities takes milliseconds to unpack, and only its inline rules, which are off, read it. */
export const deferredEntities = deferredFunction(
  "entities",
  'export const decodeHTMLStrict = (text) => require("entities/decode").decodeHTMLStrict(text);',
  "markdown-it",
);

/** jsonc-parser does not say that it has no side effects, and its formatter, unused here, builds 1,200 strings. */
const unusedFormatter: Plugin = {
  name: "unused-formatter",
  setup(build) {
    build.onResolve({ filter: /^\.\/(impl\/)?(format|edit|string-intern)$/ }, ({ path, resolveDir }) =>
      resolveDir.includes("jsonc-parser") ? { path: `${resolveDir}/${path.slice(2)}.js`, sideEffects: false } : null,
    );
  },
};

/** Evals export the whole of zod. With one shared copy, every verb that reads a config would load all of it too. */
export const ownMiniZod: Plugin = {
  name: "own-mini-zod",
  setup(build) {
    const namespace = "mini-zod";
    const own = (path: string): { path: string; namespace: string; sideEffects: boolean } => ({
      path,
      namespace,
      sideEffects: false,
    });
    build.onResolve({ filter: /^zod\/mini$/ }, () => own(fileURLToPath(import.meta.resolve("zod/mini"))));
    build.onResolve({ filter: /^\./, namespace }, ({ path, importer }) => own(resolve(dirname(importer), path)));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: fs.readFileSync(path) }));
  },
};

/** The runtime's own way to load the workflow rules, which hooks replace with a bundle of their own. */
const withoutWorkflow: Plugin = {
  name: "without-workflow",
  setup(build) {
    build.onResolve({ filter: /^@checkrein\/workflow-rules\/feature$/ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path, external: true } : null,
    );
  },
};

export const HOOK_PLUGINS = [
  withoutWorkflow,
  sharedBuiltins,
  deferred("zod/mini", zod),
  deferred("jsonc-parser", jsonc),
  deferredFunction("picomatch", 'export default (...all) => require("picomatch")(...all);'),
  deferredEntities,
  unusedFormatter,
];

/** Stands for `import.meta.url` until the bundle is sealed. */
export const OWN_URL = "__importMetaUrl";

/** Makes a bundle what the code cache expects: a function expression, in ASCII, and ending in its own hash. */
export async function seal(file: string): Promise<void> {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const source = (await fs.promises.readFile(file, "utf8"))
    // esbuild escapes everything but regular expressions.
    .replace(/[\x80-\uffff]/g, escape)
    .replaceAll(OWN_URL, 'require("node:url").pathToFileURL(__filename).href')
    .replaceAll('import("oxc-parser")', 'importModule("oxc-parser")');
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 16);
  await fs.promises.writeFile(file, `(function (module, require, __filename, importModule) {${source}\n})\n// ${hash}`);
}
