import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createScratch, linkTools, type Scratch } from "@checkrein/testkit";
import { brief, failure } from "../project.js";
import { takeStep, type Step } from "../session/tools.js";
import type { Base } from "./scenarios.js";

/** The variables with which the bases' tests run offline from a scratch HOME. `folder` becomes the whole PATH. */
export function toolchainEnv(folder: string): Record<string, string> {
  // A version manager's shim looks in HOME, so ask for the real program.
  const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  const PATH = linkTools(folder, ["make", "cargo", "rustc", "rustdoc", "cc", "as", "ld"]);
  if (python.status === 0) fs.symlinkSync(python.stdout.trim(), path.join(folder, "python3"));
  return {
    PATH,
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? path.join(os.homedir(), ".rustup"),
    RUSTUP_AUTO_INSTALL: "0",
    CARGO_NET_OFFLINE: "true",
    // Edits come faster than the bytecode cache notices.
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

/** A committed copy of a base. Nothing in its path or environment gives away the scenario. */
export async function createBaseProject(base: Base, parent: string, env: Record<string, string>): Promise<Scratch> {
  const scratch = createScratch({ parent, git: "empty" });
  Object.assign(scratch.env, env);
  fs.cpSync(base.folder, scratch.root, { recursive: true });
  if (base.isFixed) await takeStep(scratch, base.fix);
  scratch.commit("Initial commit");
  return scratch;
}

/** Turns a base into a scenario's own project, and commits that. */
export async function setUpProject(scratch: Scratch, steps: readonly Step[] = []): Promise<void> {
  for (const step of steps) {
    const { hasFailed, text } = await takeStep(scratch, step);
    if (hasFailed) throw failure(`the set-up failed: ${brief(text)}`);
  }
  if (steps.length > 0) scratch.commit("Lay out the project");
}
