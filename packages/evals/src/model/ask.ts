// One question to a model, through the local CLI, in an empty folder.
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { bareClaudeDriver } from "@checkrein/adapters-claude/driver";
import { bareCodexDriver } from "@checkrein/adapters-codex/driver";
import { CheckreinError, clip, type Environment } from "@checkrein/contracts";
import type { Harness } from "../types/definitions.js";
import type { Usage } from "../types/events.js";
import { programOf } from "./harness.js";

export interface ModelQuestion {
  harness: Harness;
  prompt: string;
  timeoutMs: number;
  signal?: AbortSignal;
  /** The whole environment. */
  env: Environment;
  /** Where a relative `command` is from. The default is the current folder. */
  rootDir?: string;
}

export interface ModelReply {
  /** Empty if the model ended its turn without a word. That is for the caller to retry. */
  text: string;
  usage?: Usage;
  /** Codex reports none. */
  costUsd?: number;
}

/** Throws a `CheckreinError` if the CLI cannot start, fails, runs out of time or is aborted. */
export async function askModel(question: ModelQuestion): Promise<ModelReply> {
  const { harness, prompt, timeoutMs, signal, env, rootDir = "." } = question;
  const program = programOf(harness);
  // A relative path would otherwise be looked for in the empty folder.
  const command = path.basename(program) === program ? program : path.resolve(rootDir, program);
  const driver = harness.provider === "codex" ? bareCodexDriver(command) : bareClaudeDriver(command);
  const cwd = await fs.mkdtemp(path.join(os.tmpdir(), "checkrein-model-"));
  try {
    const { model, reasoningEffort: effort } = harness;
    const result = await driver.run({ prompt, cwd, env, model, effort, access: "read", timeoutMs, signal });
    if (result.ending === "done") return { text: result.text, usage: result.usage, costUsd: result.costUsd };
    const why =
      result.ending === "timeout"
        ? `it took over ${timeoutMs} ms. Raise \`timeoutMs\`.`
        : clip(result.problem ?? result.ending, 1000);
    throw new CheckreinError("CHECKREIN_NO_REPLY", `${model} gave no reply through \`${program}\`: ${why}`);
  } finally {
    await fs.rm(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}
