// Node's module hooks for an eval project: TypeScript with no build step, and our own API with no install.
// They touch only modules whose URL carries the mark, and what those import by a relative path.
// None awaits anything, so they serve on this thread as well as on one of their own.
import { createRequire, type InitializeHook, type LoadHook, type ResolveHook } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readExactFile } from "@checkrein/workspace";
import { transform } from "sucrase";
import { API_GLOBAL, MARK } from "./project/loader-names.js";
import { OWN_API, fileFor } from "./project/module-files.js";

const API_URL = "checkrein-evals:api";

let apiNames: readonly string[] = [];
/** By folder, as looking for a package is the slowest part of loading a case. */
const apiUrls = new Map<string, string>();

export const initialize: InitializeHook<{ names: string[] }> = ({ names }) => {
  apiNames = names;
};

export const resolve: ResolveHook = (specifier, context, next) => {
  const parent = context.parentURL?.includes(`?${MARK}=`) ? new URL(context.parentURL) : undefined;
  if (!parent) return next(specifier, context);
  if (/^\.\.?(\/|$)/.test(specifier)) {
    const url = fileFor(new URL(specifier, parent));
    if (url === undefined || url.endsWith(".cjs")) return next(specifier, context);
    return { url: url + parent.search, shortCircuit: true };
  }
  if (!OWN_API.test(specifier)) return next(specifier, context);

  const key = `${new URL(".", parent).href} ${specifier}`;
  const url = apiUrls.get(key) ?? installedUrl(specifier, parent) ?? API_URL;
  apiUrls.set(key, url);
  return { url, shortCircuit: true };
};

function installedUrl(specifier: string, parent: URL): string | undefined {
  try {
    return pathToFileURL(createRequire(fileURLToPath(parent)).resolve(specifier)).href;
  } catch (error) {
    if (/^(MODULE_NOT_FOUND|ERR_PACKAGE_PATH_NOT_EXPORTED)$/.test(String((error as NodeJS.ErrnoException).code)))
      return undefined;
    throw error;
  }
}

export const load: LoadHook = (url, context, next) => {
  const asModule = (source: string): ReturnType<LoadHook> => ({ format: "module", source, shortCircuit: true });
  if (url === API_URL)
    return asModule(`export const { ${apiNames.join(", ")} } = globalThis[Symbol.for("${API_GLOBAL}")];`);
  if (!url.includes(`?${MARK}=`)) return next(url, context);

  const file = fileURLToPath(url);
  const text = (readExactFile(file, Infinity) ?? "").replace(/^\uFEFF/, "");
  if (
    file.endsWith(".json") &&
    (context.importAttributes as typeof context.importAttributes | undefined)?.type === undefined
  ) {
    return asModule(`export default JSON.parse(${JSON.stringify(text)});`);
  }
  if (/\.m?ts$/.test(file))
    return asModule(transform(text, { transforms: ["typescript"], disableESTransforms: true }).code);
  // Node would warn about an ES module in a package that does not declare its type.
  return file.endsWith(".js") && /^(import|export)\s/m.test(text) ? asModule(text) : next(url, context);
};
