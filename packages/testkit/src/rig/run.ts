import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { CheckreinError } from "@checkrein/contracts";
import { installPinned } from "../npm.js";
import { runProgram } from "../process.js";
import type { RunResult, Scratch } from "../scratch.js";
import { linkTools } from "../tools.js";
import type { Host } from "./hosts/host.js";
import type { Plan } from "./isolated-main.js";
import { requireIsolation, withPrivateFolder, type CommandLine } from "./isolation.js";
import { readRecords } from "./json-lines.js";
import type { ModelRequest } from "./model/server.js";
import { readHookCalls, setProbeRules, type HookCall, type ProbeRule } from "./probe.js";
import type { Reply, Script, Step } from "./script.js";

export interface RunOptions extends Omit<Script, "last"> {
  /** The project and the HOME. Files are not isolated: the steps really run. */
  scratch: Scratch;
  /** The folder that hosts are installed in. */
  cache: string;
  prompt?: string;
  /** Where the host starts, relative to the project. */
  cwd?: string;
  /** False turns the host's own sandbox off, so that only hooks stand in a call's way. */
  sandbox?: boolean;
  /** The probe hook's answers. The first rule that applies wins, and with none it prints nothing. */
  probe?: readonly ProbeRule[];
  /** Programs to put on PATH besides Node and the everyday tools. */
  tools?: readonly string[];
  /** More arguments for the host. */
  args?: readonly string[];
  /**
   * A program to run in the host's place, which finds the host on PATH under its usual name. Every agent that it starts
   * takes its steps from the one script. `prompt`, `sandbox` and `args` are then for that program to choose.
   */
  instead?: readonly [program: string, ...args: string[]];
  timeoutMs?: number;
}

export interface HostRun extends RunResult {
  /** What the model was sent, less the host's own errands. */
  requests: ModelRequest[];
  hookCalls: HookCall[];
}

/** Always free, since each run has a network of its own. */
const MODEL_PORT = 18_080;

/** `runHost` does this itself. Call it first when runs start in parallel. */
export function installHost(host: Host, cache: string): string {
  if (host.node) installPinned(host.node, cache);
  return installPinned(host.package, cache);
}

/** Runs a real host once against the scripted model. It overwrites the host's settings in the scratch home. */
export async function runHost(host: Host, options: RunOptions): Promise<HostRun> {
  const { scratch, prompt = "Do the scripted task.", sandbox = true, timeoutMs = 120_000 } = options;
  const [isolator, ...isolatorArgs] = requireIsolation();
  const mounts = (host.sharedFolders ?? []).flatMap(withPrivateFolder);
  const cwd = path.resolve(scratch.root, options.cwd ?? ".");
  const runFolder = fs.mkdtempSync(path.join(scratch.folder, "run-"));
  const inHome = (file: string): string => path.join(scratch.home, file);

  const {
    program,
    setUpArgs,
    standingArgs = [],
    args,
    env,
    homeFiles,
  } = host.launch({
    modules: installHost(host, options.cache),
    project: scratch.root,
    modelUrl: `http://127.0.0.1:${MODEL_PORT}`,
    prompt,
    sandbox,
    probe: (event) => [process.execPath, sibling("probe-main.js"), runFolder, event].map(quote).join(" "),
    readHome: (file) => (scratch.exists(inHome(file)) ? scratch.read(inHome(file)) : ""),
  });
  for (const [file, text] of Object.entries(homeFiles)) {
    scratch.write({ [inHome(file)]: text });
    if (text.startsWith("#!")) fs.chmodSync(inHome(file), 0o755);
  }
  setProbeRules(runFolder, options.probe ?? []);

  const requestLog = path.join(runFolder, "requests.jsonl");
  const node = host.node && path.join(installPinned(host.node, options.cache), host.node.name, "bin/node");
  const hostCommand: CommandLine = node ? [node, program, ...standingArgs] : [program, ...standingArgs];
  const plan: Plan = {
    setUp: setUpArgs && [...hostCommand, ...setUpArgs],
    command: options.instead ? [...options.instead] : [...hostCommand, ...args, ...(options.args ?? [])],
    script: translate(options, host, cwd),
    modelPort: MODEL_PORT,
    requestLog,
  };
  const PATH = linkTools(path.join(runFolder, "bin"), options.tools);
  if (options.instead) {
    const script = `#!/bin/sh\nexec ${hostCommand.map(quote).join(" ")} "$@"\n`;
    // "wx" never writes through a link that `tools` put there.
    fs.writeFileSync(path.join(PATH, host.command ?? host.id), script, { mode: 0o755, flag: "wx" });
  }
  // Some hosts take their PATH from a login shell, in which the system's profile would put the machine's own back.
  scratch.write({ [inHome(".profile")]: `export PATH=${quote(PATH)}\n` });
  const { trouble, ...result } = await runProgram(
    isolator,
    [...isolatorArgs, ...mounts, process.execPath, sibling("isolated-main.js")],
    {
      cwd,
      env: { ...scratch.env, PATH, SHELL: "/bin/bash", DO_NOT_TRACK: "1", ...env },
      input: JSON.stringify(plan),
      timeoutMs,
    },
  );
  if (trouble) {
    const lastWords = `${result.stdout.slice(-2000)}\n${result.stderr.slice(-2000)}`;
    throw new CheckreinError("CHECKREIN_HOST_FAILED", `${host.id} ${trouble}. Its output ended:\n${lastWords}`);
  }
  const requests = readRecords<ModelRequest>(requestLog).filter(({ thread }) => thread !== "side");
  return { ...result, requests, hookCalls: readHookCalls(runFolder) };
}

function translate(
  { steps, threads = {}, withoutTools, thenFailsWith }: Script,
  host: Host,
  cwd: string,
): Script<Reply> {
  const toReply = (step: Step): Reply => {
    if ("shell" in step) return host.shell(step);
    if ("write" in step) return host.write(step, cwd);
    if ("edit" in step) return host.edit(step, cwd);
    return "say" in step && host.say ? host.say(step.say) : step;
  };
  return {
    steps: steps.map(toReply),
    thenFailsWith,
    last: toReply({ say: "Done." }),
    withoutTools,
    threads: Object.fromEntries(Object.entries(threads).map(([name, thread]) => [name, thread.map(toReply)])),
  };
}

function sibling(builtFile: string): string {
  return fileURLToPath(new URL(builtFile, import.meta.url));
}

function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
