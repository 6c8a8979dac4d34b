// Finds the system's Chromium. No browser is ever downloaded.
import fs from "node:fs";
import path from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    chromium: string;
  }
}

export function setup(project: TestProject) {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const chromium = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find((file) => fs.existsSync(file));
  if (!chromium) throw new Error("The browser tests need Chromium. Install it, or set CHROMIUM to its program.");
  project.provide("chromium", chromium);
}
