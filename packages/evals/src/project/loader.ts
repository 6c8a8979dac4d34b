import { randomUUID } from "node:crypto";
import module from "node:module";
import { pathToFileURL } from "node:url";
import { describeError } from "@checkrein/contracts";
import { definitionError } from "../definitions/parse.js";
import * as api from "../for-authors.js";
import { forgetProjectOnBun, importOnBun, isBun } from "./bun-modules.js";
import { API_GLOBAL, MARK } from "./loader-names.js";

/** Gives a file's default export. `name` is the file as messages should have it. */
export type Loader = (file: string, name: string) => Promise<unknown>;

/** An entry of its own, beside the built code. */
const BUILT_HOOKS = "./loader-hooks.js";

let hooking: Promise<void> | undefined;

async function addHooks(): Promise<void> {
  const data = { names: Object.keys(api) };
  // From Node 22.15 on they need no thread of their own, whose memory would slow the start of every agent.
  const { registerHooks } = module as { registerHooks?: (hooks: object) => void };
  if (!registerHooks) {
    module.register(BUILT_HOOKS, import.meta.url, { data });
    return;
  }
  const { initialize, load, resolve } = await import("../loader-hooks.js");
  await initialize(data);
  registerHooks({ load, resolve });
}

/** The files of one loader share their modules, and another loader reads them anew. */
export async function createLoader(): Promise<Loader> {
  const shared = globalThis as Record<symbol, unknown>;
  shared[Symbol.for(API_GLOBAL)] ??= api;
  if (isBun) forgetProjectOnBun();
  else await (hooking ??= addHooks());
  const id = randomUUID();
  return async (file, name) => {
    try {
      const loading = isBun ? importOnBun(file, api) : import(`${pathToFileURL(file).href}?${MARK}=${id}`);
      return ((await loading) as { default?: unknown }).default;
    } catch (error) {
      const cause = describeError(error).replaceAll(`?${MARK}=${id}`, "");
      const fix = cause.includes("'@prismatic-io/lux'") ? ' Import from "checkrein/evals" instead.' : "";
      throw Object.assign(definitionError({ file: name }, `it cannot be loaded: ${cause}${fix && `.${fix}`}`), {
        cause: error,
      });
    }
  };
}
