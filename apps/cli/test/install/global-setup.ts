// Packs every public package once, for all the install tests.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    checkout: string;
    /** Paths by package name. */
    tarballs: Record<string, string>;
  }
}

export function setup(project: TestProject) {
  const checkout = project.config.root;
  const destination = fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-tarballs-"));
  const pnpm = (cwd: string, ...args: string[]) =>
    JSON.parse(execFileSync("pnpm", [...args, "--json"], { cwd, encoding: "utf8" }));

  const members: { name: string; path: string; private: boolean }[] = pnpm(checkout, "list", "-r", "--depth=-1");
  const tarballs = members
    .filter((member) => !member.private)
    .map((member) => [member.name, pnpm(member.path, "pack", "--pack-destination", destination).filename]);

  project.provide("checkout", checkout);
  project.provide("tarballs", Object.fromEntries(tarballs));
  return () => {
    fs.rmSync(destination, { recursive: true });
  };
}
