import { randomUUID } from "node:crypto";
import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { describeError } from "@checkrein/contracts";
import { definitionError } from "../definitions/parse.js";
import * as api from "../for-authors.js";
import { API_GLOBAL, MARK } from "./loader-names.js";

/** Gives a file's default export. `name` is the file as messages should have it. */
export type Loader = (file: string, name: string) => Promise<unknown>;

/** The files of one loader share their modules, and another loader reads them anew. */
export function createLoader(): Loader {
  const shared = globalThis as Record<symbol, unknown>;
  if (!shared[Symbol.for(API_GLOBAL)]) {
    shared[Symbol.for(API_GLOBAL)] = api;
    register("./loader-hooks.js", import.meta.url, { data: { names: Object.keys(api) } });
  }
  const id = randomUUID();
  return async (file, name) => {
    try {
      return ((await import(`${pathToFileURL(file).href}?${MARK}=${id}`)) as { default?: unknown }).default;
    } catch (error) {
      const cause = describeError(error).replaceAll(`?${MARK}=${id}`, "");
      const fix = cause.includes("'@prismatic-io/lux'") ? ' Import from "checkrein/evals" instead.' : "";
      throw Object.assign(definitionError({ file: name }, `it cannot be loaded: ${cause}${fix && `.${fix}`}`), {
        cause: error,
      });
    }
  };
}
