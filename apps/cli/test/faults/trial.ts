// Runs one operation again and again from the same start, and holds each run against one that met no fault.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { RunResult } from "@checkrein/testkit";
import { expect, onTestFinished } from "vitest";
import { BIN } from "../harness.js";
import type { Call, Scene } from "./operation.js";

const INJECTOR = fileURLToPath(new URL("injector.cjs", import.meta.url));
/** A run that takes this long is waiting for something that will never come. */
const HANG_MS = 120_000;

/** Paths here are from the scratch folder. */
export const STATE_HOME = "home/.local/state/checkrein";
export const LOCAL = "project/.checkrein/local";
export const isUsers = (file: string) =>
  /^(project|home\/\.codex(?!\/\.checkrein))\//.test(file) &&
  !/^project\/(\.git\/|\.checkrein\/local(\/|$)|runs(\/|$))|\.lock$/.test(file);
const isDraft = (file: string) => file.endsWith(".tmp");

export interface Step {
  call: string;
  file: string;
  /** What a rename puts in place. */
  text: string;
}

interface Start {
  fault?: string;
  step?: number;
  /** A command that runs the rest of its arguments. */
  within?: string[];
  call?: Call;
}

type Files = Record<string, string>;

/** Times, durations and ids differ from run to run. */
const masked = (content: string) => content.replace(/[\w.-]*\d[\w.-]*|\b[a-f]{6,}\b/g, "#");

export function expectClear({ stdout, stderr }: RunResult) {
  expect(stdout + stderr).not.toMatch(/This is a bug|^\s+at .*:\d+:\d+\)?$/m);
}

export class Trial {
  readonly scene: Scene;
  readonly folder: string;
  /** Outside the scratch folder, which may be full. */
  readonly aside = fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-faults-"));
  steps: Step[] = [];
  readonly #old: Files;
  #new: Files = {};
  /** After one run, and after two. */
  #ends: { exit: number | null; files: Files }[] = [];

  constructor(scene: Scene) {
    this.scene = scene;
    this.folder = scene.project.folder;
    onTestFinished(() => {
      fs.rmSync(this.aside, { recursive: true, force: true });
    });
    this.#copy(this.folder, path.join(this.aside, "start"));
    this.#old = this.#usersFiles();
  }

  /** The run with no fault. */
  async rehearse() {
    const { exit = 0, answers, next } = this.scene;
    const run = this.start();
    const result = await run.result;
    expect(result, result.stdout + result.stderr).toMatchObject({ exit });
    answers?.(result);
    this.expectLeft(this.scene);
    const lines = fs.readFileSync(path.join(run.notes, "steps"), "utf8").trim().split("\n");
    this.steps = lines.map((line): Step => JSON.parse(line));
    this.#new = this.#usersFiles();
    if (next) next(result);
    else {
      const again = await this.start().result;
      this.#ends = [
        { exit, files: this.#new },
        { exit: again.exit, files: this.#usersFiles() },
      ];
    }
    this.scene.finally?.();
  }

  /** Spares every later run the compiling of the hooks. The cache is written last, so no other step changes its number. */
  keepCodeCache() {
    const cache = `${STATE_HOME}/cache`;
    if (!fs.existsSync(path.join(this.folder, cache))) return;
    fs.cpSync(path.join(this.folder, cache), path.join(this.aside, "start", cache), { recursive: true });
    this.steps = this.steps.filter(({ file }) => !file.startsWith(cache));
  }

  reset() {
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    this.#copy(path.join(this.aside, "start"), this.folder);
  }

  start({ fault = "", step = 0, within = [], call = this.scene }: Start = {}) {
    const { root, env } = this.scene.project;
    const notes = fs.mkdtempSync(path.join(this.aside, "notes-"));
    const [program = "", ...args] = [...within, process.execPath, "--require", INJECTOR, BIN, ...call.args];
    const child = spawn(program, args, {
      cwd: root,
      env: { ...env, FAULT: fault, FAULT_STEP: String(step), FAULT_FOLDER: this.folder, FAULT_NOTES: notes },
      timeout: HANG_MS,
    });
    // It may end without reading.
    child.stdin.on("error", () => undefined).end(call.input ?? "");
    const ending = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
    const result = ending.then(([, stdout, stderr]): RunResult => {
      expect(child.killed, "it hung").toBe(false);
      expect(fs.existsSync(path.join(notes, "started")), `it never started: ${stderr}`).toBe(true);
      return { exit: child.exitCode, stdout, stderr };
    });
    return {
      notes,
      result,
      hasEnded: () => child.exitCode !== null || child.signalCode !== null,
      has: (note: string) => fs.existsSync(path.join(notes, note)),
    };
  }

  /** What must hold after any fault. `cause` is what an error has to name. */
  async expectSurvival(result: RunResult, cause?: RegExp) {
    const { exit = 0, answers, next } = this.scene;
    expectClear(result);
    if (result.exit !== null) answers?.(result);
    if (exit !== 0) expect(result.exit, "a red run turned green").not.toBe(0);
    if (result.exit === 0) this.expectLeft(this.scene);
    if (cause && result.exit !== exit) expect(result.stdout + result.stderr).toMatch(cause);
    this.#expectOldOrNew();

    this.dateLocks(new Date(0));
    if (next) next(result);
    else await this.#expectRecovery();
    this.scene.finally?.();
    this.expectNoLitter();
  }

  expectLeft({ leaves = {} }: Call) {
    for (const [file, part] of Object.entries(leaves)) expect(this.scene.project.read(file), file).toContain(part);
  }

  expectNoLitter() {
    const { exists, git } = this.scene.project;
    expect(Object.keys(this.#usersFiles()).filter(isDraft)).toEqual([]);
    if (exists(".checkrein/local"))
      expect(git("status", "--porcelain", "--untracked-files=all", ".checkrein/local")).toBe("");
  }

  /** Saves the ten seconds that it takes for a dead process's lock to go stale. */
  dateLocks(date: Date) {
    for (const entry of this.#entries())
      if (entry.isDirectory() && /(^|\.)lock$/.test(entry.name))
        fs.utimesSync(path.join(entry.parentPath, entry.name), date, date);
  }

  #expectOldOrNew() {
    const now = this.#usersFiles();
    for (const file of Object.keys({ ...this.#old, ...now }).filter((name) => !isDraft(name))) {
      const stages = this.steps.filter((step) => masked(step.file) === file && this.scene.stages?.test(file));
      const versions = [this.#old[file], this.#new[file], ...stages.map((step) => masked(step.text))];
      expect(versions, `${file} is neither old nor new:\n${String(now[file])}`).toContain(now[file]);
    }
  }

  async #expectRecovery() {
    const result = await this.start().result;
    expectClear(result);
    this.scene.answers?.(result);
    const exits = this.#ends.map(({ exit }) => exit);
    expect(exits, `the next run: ${result.stdout}${result.stderr}`).toContain(result.exit);
    this.expectLeft(this.scene);
    const files = this.#usersFiles();
    const end = this.#ends.find((one) => JSON.stringify(one.files) === JSON.stringify(files)) ?? this.#ends[0];
    const differing = Object.keys({ ...files, ...end?.files }).filter((file) => files[file] !== end?.files[file]);
    expect(
      differing.map((file) => `${file}: ${String(files[file])}`),
      "after the next run",
    ).toEqual([]);
  }

  #entries() {
    return fs.readdirSync(this.folder, { recursive: true, withFileTypes: true });
  }

  #usersFiles(): Files {
    const files = this.#entries()
      .filter((entry) => entry.isFile())
      .map((entry) => path.relative(this.folder, path.join(entry.parentPath, entry.name)));
    const read = (file: string) => masked(fs.readFileSync(path.join(this.folder, file), "latin1"));
    const names = files.filter(isUsers).sort();
    return Object.fromEntries(names.map((file) => [isDraft(file) ? file : masked(file), read(file)]));
  }

  #copy(from: string, to: string) {
    expect(this.scene.project.run("/bin/cp", ["-a", from, to], { cwd: "/" })).toMatchObject({ exit: 0 });
  }
}
