import fs from "node:fs";
import { configJsonSchema } from "@checkrein/contracts/config";
import { defineConfig, type Options } from "tsup";
import { deferredEntities, HOOK_PLUGINS, ownMiniZod, OWN_URL, seal } from "./tsup.hook.js";

// The siblings are development dependencies, so they are bundled and one install is enough.
const bundle: Options = {
  target: "node20",
  removeNodeProtocol: false,
  // It is installed only for its types, which ours refer to.
  noExternal: ["zod"],
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file that cannot be bundled.
    options.mainFields = ["module", "main"];
    // The libraries' own builds leave empty imports between their chunks.
    options.logOverride = { "ignored-bare-import": "silent" };
  },
};

/** The bundles that hooks run from a code cache. */
const cached = {
  "before-tool": "src/hook/before-tool.ts",
  hook: "src/hook/index.ts",
  inspectors: "src/inspectors.ts",
  workflow: "src/workflow.ts",
  "resident-server": "src/resident/server.ts",
};

/** The evals package starts these by their file names, beside its own code. */
const besideEvals = Object.fromEntries(
  ["loader-hooks", "artifact-snapshot"].map((name) => [name, `../../packages/evals/dist/${name}.js`]),
);

const libraries = Object.fromEntries(
  fs.readdirSync("src/exports").map((file) => [file.replace(/\.ts$/, ""), `src/exports/${file}`]),
);

/** As files rather than packages, the siblings' types are bundled too. */
const siblingTypes = {
  "@checkrein/*": ["../../packages/*/dist/index.d.ts"],
  "@checkrein/contracts/workflow": ["../../packages/contracts/dist/workflow.d.ts"],
  "@checkrein/contracts/results": ["../../packages/contracts/dist/results.d.ts"],
  "@checkrein/contracts/schema": ["../../packages/contracts/dist/schema.d.ts"],
  "@checkrein/done-gate/records": ["../../packages/done-gate/dist/records.d.ts"],
  "@checkrein/graph-compiler/engine": ["../../packages/graph-compiler/dist/engine.d.ts"],
  "@checkrein/work-file/find": ["../../packages/work-file/dist/find.d.ts"],
  "@checkrein/workflow-rules/feature": ["../../packages/workflow-rules/dist/feature.d.ts"],
  "@checkrein/adapters-*/driver": ["../../packages/adapters-*/dist/driver.d.ts"],
};

const bundledFiles: string[] = [];

/** The bundle holds other people's code, whose licences ask to be shipped with it. */
async function collectLicences(metafile: string): Promise<void> {
  const { inputs } = JSON.parse(await fs.promises.readFile(metafile, "utf8")) as { inputs: object };
  // Each build adds its own, and whichever ends last writes them all.
  bundledFiles.push(...Object.keys(inputs));
  const folders = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replace(/^mini-zod:/, "")) ?? []),
  );
  const notices = [...new Set([...folders].map((folder) => fs.realpathSync(folder)))].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8")) as Record<
      "name" | "version" | "license",
      string
    >;
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
  fs.writeFileSync("dist/THIRD-PARTY-LICENCES.txt", notices.join(`\n${"-".repeat(80)}\n`));
  await fs.promises.rm(metafile);
}

fs.rmSync("dist", { recursive: true, force: true });
// The ratchets load their grammars from beside the code, wherever that has been bundled to.
fs.cpSync("node_modules/@checkrein/ratchets/dist/grammars", "dist/grammars", { recursive: true });
for (const kind of ["commands", "agents", "skills", "templates"])
  fs.cpSync(`../plugin/${kind}`, `dist/plugin/${kind}`, { recursive: true });
fs.copyFileSync("node_modules/@checkrein/pair-guard/dist/pairs.schema.json", "dist/pairs.schema.json");
fs.copyFileSync("node_modules/@checkrein/graph-compiler/dist/graph-ir.schema.json", "dist/graph-ir.schema.json");
fs.writeFileSync("schema.json", `${JSON.stringify(configJsonSchema(), null, 2)}\n`);

export default defineConfig([
  {
    ...bundle,
    entry: {
      bin: "src/bin.ts",
      "plugin-hook": "src/plugin-hook.ts",
      "resident-thread": "src/resident/thread.ts",
      ...cached,
    },
    format: "cjs",
    minify: true,
    metafile: true,
    external: ["./main.js", "./compiler.js", "./resync.js", "./serve.js", "./wired-events.js"],
    define: { "import.meta.url": OWN_URL },
    esbuildPlugins: HOOK_PLUGINS,
    onSuccess: async () => {
      for (const name of Object.keys(cached)) await seal(`dist/${name}.cjs`);
      await collectLicences("dist/metafile-cjs.json");
    },
  },
  {
    ...bundle,
    format: "esm",
    entry: {
      main: "src/main.ts",
      compiler: "src/compiler.ts",
      resync: "src/resync.ts",
      // Committed launchers look for this name, to tell that a checkrein can serve.
      serve: "src/serve.ts",
      "wired-events": "src/wired-events.ts",
      ...besideEvals,
      ...libraries,
    },
    metafile: true,
    esbuildPlugins: [ownMiniZod, deferredEntities],
    onSuccess: () => collectLicences("dist/metafile-esm.json"),
    // Bundled CommonJS dependencies call `require`.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    dts: {
      entry: { ...libraries, "artifact-snapshot": "../../packages/evals/src/artifact-snapshot.ts" },
      compilerOptions: { ignoreDeprecations: "6.0", paths: siblingTypes },
    },
  },
]);
