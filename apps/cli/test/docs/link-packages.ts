import fs from "node:fs";
import path from "node:path";
import { CHECKOUT } from "./pages.js";

/** Lets code under `folder` import what the manual's examples do. */
export function linkPackages(folder: string) {
  const modules = path.join(folder, "node_modules");
  fs.mkdirSync(modules);
  fs.symlinkSync(path.join(CHECKOUT, "apps/cli"), path.join(modules, "checkrein"));
  fs.symlinkSync(path.join(CHECKOUT, "apps/cli/node_modules/fast-check"), path.join(modules, "fast-check"));
}
