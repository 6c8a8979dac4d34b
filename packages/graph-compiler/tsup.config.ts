import fs from "node:fs";
import { buildSync } from "esbuild";
import { library } from "../../tsup.base.js";
import { irJsonSchema } from "./src/ir/schema.js";

/** What each Workflow script holds a copy of. It is left readable, as people are asked to approve the script. */
const { outputFiles } = buildSync({
  entryPoints: ["src/engine/workflow.ts"],
  bundle: true,
  format: "iife",
  globalName: "engine",
  target: "es2022",
  write: false,
});

export default {
  ...library("src/index.ts", "src/engine.ts"),
  define: { ENGINE_SOURCE: JSON.stringify(outputFiles[0]?.text.replace(/^"use strict";\n/, "")) },
  onSuccess: () => fs.promises.writeFile("dist/graph-ir.schema.json", `${JSON.stringify(irJsonSchema(), null, 2)}\n`),
};
