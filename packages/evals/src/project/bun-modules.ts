// What the module hooks do on Node, for Bun, which ignores them. It reads TypeScript by itself.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

interface Bun {
  plugin(plugin: { name: string; setup(build: { module(name: string, load: () => object): void }): void }): void;
}

const ENTRIES = { checkrein: "checkrein/evals", "@checkrein/evals": "@checkrein/evals" };
const SUBPATHS = ["", "/authoring", "/artifact-snapshot"];

const bun = (globalThis as { Bun?: Bun }).Bun;
export const isBun = bun !== undefined;

const offered = new Set<string>();
const projectModules = new Set<string>();

/** Lets a project that has not installed checkrein import our API. */
function offerApi(file: string, api: object): void {
  // Not `resolve`, with which Bun may download a package that is missing.
  const folders = createRequire(file).resolve.paths("checkrein") ?? [];
  for (const [name, entry] of Object.entries(ENTRIES)) {
    if (offered.has(name) || folders.some((folder) => fs.existsSync(path.join(folder, name)))) continue;
    offered.add(name);
    bun?.plugin({
      name,
      setup(build) {
        for (const subpath of SUBPATHS)
          build.module(entry + subpath, () => ({ loader: "object", exports: { ...api } }));
      },
    });
  }
}

export async function importOnBun(file: string, api: object): Promise<unknown> {
  offerApi(file, api);
  const { cache } = createRequire(file);
  const before = new Set(Object.keys(cache));
  try {
    return await import(file);
  } finally {
    for (const loaded of Object.keys(cache))
      if (!before.has(loaded) && path.isAbsolute(loaded) && !loaded.includes("node_modules"))
        projectModules.add(loaded);
  }
}

/** So that the next import reads the project's files anew. */
export function forgetProjectOnBun(): void {
  for (const file of projectModules) Reflect.deleteProperty(createRequire(file).cache, file);
  projectModules.clear();
}
