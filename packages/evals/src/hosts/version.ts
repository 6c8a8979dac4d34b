import { subprocessDriver } from "@checkrein/adapters-core/driver";
import { CheckreinError, type Environment } from "@checkrein/contracts";
import { findProgram, statIfPresent } from "@checkrein/workspace";

const TIMEOUT_MS = 60_000;

/** By program and PATH, since asking can take a second. */
const versions = new Map<string, Promise<string>>();

/** What `--version` says. Results from different versions must not be pooled, so a failure is an error. */
export async function versionOf(command: string, cwd: string, env: Environment): Promise<string> {
  const program = findProgram(command, cwd, env);
  // A worker outlives an upgrade of the agent.
  const key = JSON.stringify([command, env["PATH"], program && statIfPresent(program)?.ctimeMs]);
  const version = versions.get(key) ?? askVersion(command, cwd, env);
  versions.set(key, version);
  try {
    return await version;
  } catch (error) {
    versions.delete(key);
    throw error;
  }
}

async function askVersion(command: string, cwd: string, env: Environment): Promise<string> {
  const driver = subprocessDriver({ command, args: ["--version"], protocol: "plain" });
  const { problem, text } = await driver.run({ prompt: "", cwd, env, timeoutMs: TIMEOUT_MS });
  if (problem) throw new CheckreinError("CHECKREIN_NO_AGENT", `\`${command} --version\` failed. ${problem}`);
  return /\d+\.\d+\S*/.exec(text)?.[0] ?? text;
}
