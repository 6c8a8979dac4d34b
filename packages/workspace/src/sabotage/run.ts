// Shows that a check can fail: break one place on purpose, see the check turn red, and put the file back.
import { runCommand, type CommandOptions, type CommandResult } from "../command.js";
import { beforeThisProcessEnds } from "../ending-signals.js";
import { resolveInside } from "../paths.js";
import { plantMutant, readBytes, withTree, type SabotageSite } from "./journal.js";

export interface Sabotage {
  /** Relative to the root. */
  file: string;
  /** Must occur exactly once. Line ends match whichever kind the file has. */
  find: string;
  replace: string;
}

export type SabotageStage = "intact" | "mutated" | "restored";

/** A shell line that runs in the root, or a function that runs something itself. */
export type SabotageCommand = string | ((stage: SabotageStage) => Promise<CommandResult>);

export interface SabotageOptions extends SabotageSite {
  /** Must pass on the intact tree, and fail on the mutated one. */
  check: SabotageCommand;
  /** Must pass at all three stages, before the check. It tells a caught mutant from one that broke the build. */
  build?: SabotageCommand;
  env?: CommandOptions["env"];
  /** For each shell line. The default is 900 seconds. */
  timeoutMs?: number;
}

export interface SabotageStep extends CommandResult {
  stage: SabotageStage;
  command: "build" | "check";
}

export interface SabotageResult {
  /** Only `caught` proves anything. `not-applied`: the sabotage does not fit the file, and nothing was run. */
  outcome: "caught" | "survived" | "not-applied" | "already-failing" | "build-failed" | "could-not-run";
  /** The outcome, as a sentence. */
  message: string;
  /** What the command that decided the outcome printed. */
  output: string;
  /** All that ran, in order. */
  steps: SabotageStep[];
}

type Verdict = Omit<SabotageResult, "steps">;

const TIMEOUT_MS = 900_000;

/** The file is put back after a throw and on Ctrl-C too. After a kill -9, the next run or `recoverSabotage` does it. */
export function runSabotage(sabotage: Sabotage, options: SabotageOptions): Promise<SabotageResult> {
  const { root, env, signal, timeoutMs = TIMEOUT_MS } = options;
  const steps: SabotageStep[] = [];

  const runStage = async (stage: SabotageStage): Promise<Verdict | undefined> => {
    for (const command of stage === "restored" ? (["build"] as const) : (["build", "check"] as const)) {
      const run = options[command];
      if (run === undefined) continue;
      options.onProgress?.(`Running the ${command} with ${sabotage.file} ${stage}`);
      const result = await (typeof run === "string"
        ? runCommand(run, { cwd: root, env, signal, timeoutMs })
        : run(stage));
      const step = { ...result, stage, command };
      steps.push(step);
      const verdict = judge(step, sabotage.file);
      if (verdict) return { ...verdict, output: result.output };
    }
    return undefined;
  };

  const runAll = async (): Promise<Verdict> => {
    const { file } = sabotage;
    const contents = contentsFor(sabotage, root);
    if (typeof contents === "string") return { outcome: "not-applied", message: contents, output: "" };
    const early = await runStage("intact");
    if (early) return early;
    const disturbed: Verdict = {
      outcome: "could-not-run",
      message: `${file} was changed by something else during the run, which proves nothing.`,
      output: "",
    };
    if (!readBytes(contents.target)?.equals(contents.original)) return disturbed;

    const restore = plantMutant(options, file, contents.original, contents.mutant);
    const stopWatching = beforeThisProcessEnds(restore);
    let verdict: Verdict | undefined;
    try {
      verdict = await runStage("mutated");
    } finally {
      stopWatching();
      if (!restore()) verdict = undefined;
    }
    // Building again also leaves no artifact of the mutant behind.
    const late = await runStage("restored");
    return verdict?.outcome === "caught" ? (late ?? verdict) : (verdict ?? disturbed);
  };

  return withTree(options, async () => ({ ...(await runAll()), steps }));
}

/** Why a command's exit says nothing about the code, as in "timed out". Undefined for an ordinary pass or failure. */
export function whyInconclusive(exit: number | null): string | undefined {
  if (exit === null) return "timed out";
  // 9009 is what cmd gives for a missing command.
  if (exit === 126 || exit === 127 || exit === 9009) return `could not be started (exit ${exit})`;
  return exit >= 128 ? `was ended by a signal (exit ${exit})` : undefined;
}

/** Undefined means that the run goes on. */
function judge({ stage, command, exit }: SabotageStep, file: string): Omit<Verdict, "output"> | undefined {
  const when = `with ${file} ${stage}`;
  const why = whyInconclusive(exit);
  if (why) return { outcome: "could-not-run", message: `The ${command} ${why} ${when}, which proves nothing.` };
  if (command === "check" && stage === "mutated") {
    return exit === 0
      ? { outcome: "survived", message: `The check still passes ${when}.` }
      : { outcome: "caught", message: `The check fails ${when}.` };
  }
  if (exit === 0) return undefined;
  return {
    outcome: command === "build" ? "build-failed" : "already-failing",
    message: `The ${command} fails ${when} (exit ${String(exit)}).`,
  };
}

/** The file's bytes before and after, or why the sabotage does not fit. */
function contentsFor(
  { file, find, replace }: Sabotage,
  root: string,
): { target: string; original: Buffer; mutant: Buffer } | string {
  const target = resolveInside(root, file);
  if (target === undefined) return `${file} is not a path inside the project.`;
  const original = readBytes(target);
  if (!original) return `There is no file ${file}.`;
  if (find === "") return 'The "find" text is empty.';

  const withEnds = (text: string, end: string): Buffer => Buffer.from(text.replace(/\r?\n/g, end));
  const isWindows = original.includes("\r\n") && original.includes(withEnds(find, "\r\n"));
  const end = isWindows ? "\r\n" : "\n";
  const [old, fresh] = [withEnds(find, end), withEnds(replace, end)];
  if (old.equals(fresh)) return 'The "find" and "replace" texts are the same, so nothing would change.';
  const at = original.indexOf(old);
  if (at === -1) return `The "find" text is not in ${file}.`;
  if (original.includes(old, at + 1)) return `The "find" text is in ${file} more than once. Make it longer.`;
  const mutant = Buffer.concat([original.subarray(0, at), fresh, original.subarray(at + old.length)]);
  return { target, original, mutant };
}
