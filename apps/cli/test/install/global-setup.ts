// Packs every public package once, for all the install tests.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { installPinned, registryEnv } from "@checkrein/testkit";
import type { TestProject } from "vitest/node";
import { PUBLIC_PACKAGES } from "../packages.js";

declare module "vitest" {
  interface ProvidedContext {
    checkout: string;
    /** Paths by package name. */
    tarballs: Record<string, string>;
    /** Programs by name, such as `Node 24`. */
    runtimes: Record<string, string>;
    /** What an install needs besides a cleared environment. */
    installEnv: Record<string, string>;
  }
}

function installRuntimes(cache: string) {
  const node = (version: string) => {
    const name = `node-${process.platform}-${process.arch}`;
    return path.join(installPinned({ name, version }, cache), name, "bin/node");
  };
  // Its install script would only move the program out of the package for this platform.
  const bun = installPinned({ name: "bun", version: "1.5.0" }, cache);
  const platform = `${process.platform}-${process.arch.replace("arm64", "aarch64")}`;
  return {
    "Node 20": node("20.19.0"),
    "Node 24": node("24.23.0"),
    Bun: path.join(bun, `@oven/bun-${platform}/bin/bun`),
  };
}

export function setup(project: TestProject) {
  const checkout = project.config.root;
  const destination = fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-tarballs-"));
  const filters = PUBLIC_PACKAGES.map(({ name }) => `--filter=${name}`);
  const args = ["--recursive", ...filters, "pack", "--json", "--pack-destination", destination];
  const packed: { name: string; filename: string }[] = JSON.parse(
    execFileSync("pnpm", args, { cwd: checkout, encoding: "utf8" }),
  );

  project.provide("checkout", checkout);
  project.provide("tarballs", Object.fromEntries(packed.map(({ name, filename }) => [name, filename])));
  project.provide("runtimes", installRuntimes(path.join(checkout, ".cache/runtimes")));
  project.provide("installEnv", {
    ...registryEnv(),
    DO_NOT_TRACK: "1",
    // These start empty. So the first install from git builds everything, and the others reuse what it built.
    TURBO_CACHE_DIR: path.join(destination, "turbo"),
    npm_config_store_dir: path.join(destination, "pnpm"),
  });
  return () => {
    fs.rmSync(destination, { recursive: true });
  };
}
