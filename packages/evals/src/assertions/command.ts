// `command-exits-zero`.
import os from "node:os";
import { clip, type Environment } from "@checkrein/contracts";
import { BoundedOutput, runCommand } from "@checkrein/workspace";
import * as z from "zod";
import { locate } from "../evidence/files.js";
import { builtIn, fields, fileRoot, innerPath, nonEmpty, verdict } from "./define.js";
import { cutMiddle } from "./excerpt.js";

const KEPT_CHARACTERS = 4000;

/** The command runs the agent's code, so it gets no credentials unless the author says so. */
const HARMLESS =
  /^(?:PATH|PATHEXT|HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|SHELL|COMSPEC|SYSTEMROOT|WINDIR|TMPDIR|TMP|TEMP|LANG|LANGUAGE|LC_\w+|TERM|COLORTERM|NO_COLOR)$/i;

export const commandExitsZero = builtIn(
  fields("command-exits-zero", {
    command: nonEmpty,
    in: fileRoot,
    cwd: innerPath.optional(),
    env: z.record(z.string(), z.string()).optional(),
    inheritEnv: z.union([z.boolean(), z.array(nonEmpty)]).default([]),
    timeoutMs: z.number().int().positive().default(120_000),
  }),
  async (config, run, { env, abortSignal }) => {
    const folder = await locate(run.runDir, config.cwd === undefined ? config.in : "cwd", config.cwd ?? ".");
    if (folder.issue !== undefined) return verdict(false, `the command has no folder to run in: ${folder.issue}`);
    if (!folder.stats.isDirectory()) return verdict(false, `${config.cwd ?? "the workspace"} is not a folder`);

    const output = { stdout: new BoundedOutput(), stderr: new BoundedOutput() };
    const { exit, durationMs } = await runCommand(config.command, {
      cwd: folder.target,
      env: { ...inherited(env, config.inheritEnv), ...config.env },
      timeoutMs: config.timeoutMs,
      signal: abortSignal,
      onOutput(chunk, stream) {
        output[stream].add(chunk);
      },
    });
    const stdout = cutMiddle(output.stdout.toString(), KEPT_CHARACTERS);
    const stderr = cutMiddle(output.stderr.toString(), KEPT_CHARACTERS);
    const ending = exit === null ? `ran out of its ${config.timeoutMs} ms` : `exited with ${exit}`;
    const detail = { exitCode: exit, signal: signalBehind(exit), timedOut: exit === null, durationMs, stdout, stderr };
    return verdict(exit === 0, `\`${clip(config.command, 200)}\` ${ending}`, detail);
  },
);

function inherited(env: Environment, extra: boolean | readonly string[]): Environment {
  if (extra === true) return env;
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => HARMLESS.test(name) || (extra !== false && extra.includes(name))),
  );
}

/** A shell reports a death by signal as 128 plus its number. */
function signalBehind(exit: number | null): string | null {
  if (exit === null) return "SIGKILL";
  return Object.entries(os.constants.signals).find(([, number]) => number === exit - 128)?.[0] ?? null;
}
