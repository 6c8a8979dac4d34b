// Plays a scenario in a folder of its own. Only hooks run: the commands in its payloads are never started.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { CheckreinError, type Environment, type HookReply } from "@checkrein/contracts";
import { git } from "@checkrein/workspace";
import { unmet } from "./expectations.js";
import { FIXTURES_FOLDER, type Scenario, type ScenarioFile, type Step } from "./scenario.js";

export type SendHook = (
  host: string,
  payload: Step["event"],
  where: { cwd: string; env: Environment; now: number },
) => HookReply | Promise<HookReply>;

export interface PlayOptions {
  send: SendHook;
  /** Ends what `send` has started, before the folder is removed. */
  close?: () => Promise<void>;
  /** What a `copy` is relative to. */
  project: string;
  fixtures?: string;
}

export interface StepFailure {
  /** From 1. */
  step: number;
  doc?: string;
  expected: Step["expect"];
  got: HookReply;
}

/** The temporary folder is the home too, and the records in it are not the project's files. */
const STATE_FOLDER = "/.local/\n";

/** Returns the first step that fails, as the later ones build on it. */
export async function play(
  scenario: Scenario,
  { send, close, project, fixtures }: PlayOptions,
): Promise<StepFailure | undefined> {
  const cwd = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-scenario-")));
  try {
    const places = {
      $TMP: cwd,
      $FIXTURES: path.resolve(fixtures ?? path.join(path.dirname(scenario.file), FIXTURES_FOLDER)),
    };
    const { setup = [], steps, harness = "claude-code", env: own } = substitute(scenario, places);
    const env = { PATH: process.env.PATH, HOME: cwd, USERPROFILE: cwd, ...own };
    const write = (files: readonly ScenarioFile[]): void => {
      for (const file of files) writeFile(file, { cwd, project, scenario: scenario.file });
    };
    write(setup);
    if (scenario.git) await commitAll(cwd, env);

    let now = Date.now();
    for (const [index, step] of steps.entries()) {
      now += step.delayMs ?? 0;
      write(step.write ?? []);
      const got = await send(step.harness ?? harness, step.event, { cwd, env, now });
      const expected = unmet(step.expect, got);
      if (expected) return { step: index + 1, doc: step.doc, expected, got };
    }
    return undefined;
  } finally {
    await close?.();
    fs.rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}

function substitute(scenario: Scenario, places: Record<string, string>): Scenario {
  const fill = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(/\$(TMP|FIXTURES)\b/g, (name) => places[name] ?? name) : value;
  return JSON.parse(JSON.stringify(scenario), fill) as Scenario;
}

function writeFile(
  file: ScenarioFile,
  { cwd, project, scenario }: Record<"cwd" | "project" | "scenario", string>,
): void {
  const target = path.resolve(cwd, file.path);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  if (file.copy === undefined) {
    fs.writeFileSync(target, file.content ?? "");
    return;
  }
  const source = path.resolve(project, file.copy);
  if (!fs.existsSync(source)) {
    throw new CheckreinError(
      "CHECKREIN_BAD_FILE",
      `${scenario}: "${file.copy}" cannot be copied, as ${source} does not exist.`,
    );
  }
  // A link that was copied as one would let a later write leave the folder.
  copyContents(source, target);
}

function copyContents(source: string, target: string): void {
  if (!fs.statSync(source).isDirectory()) {
    fs.copyFileSync(source, target);
    return;
  }
  fs.mkdirSync(target, { recursive: true });
  for (const name of fs.readdirSync(source)) copyContents(path.join(source, name), path.join(target, name));
}

async function commitAll(cwd: string, env: Environment): Promise<void> {
  const run = (...args: string[]): Promise<string> => git(args, { cwd, env });
  await run("init", "--quiet", "--initial-branch=main");
  fs.mkdirSync(path.join(cwd, ".git/info"), { recursive: true });
  fs.writeFileSync(path.join(cwd, ".git/info/exclude"), STATE_FOLDER);
  await run("add", "--all");
  await run(
    "-c",
    "user.name=checkrein",
    "-c",
    "user.email=checkrein@example.invalid",
    "commit",
    "--allow-empty",
    "-m",
    "Set up",
  );
}
