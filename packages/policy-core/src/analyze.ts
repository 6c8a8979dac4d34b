import type { GuardContext } from "@checkrein/contracts";
import { Budget, MAX_COMMAND_BYTES, OverBudget } from "./effects/budget.js";
import { noEffects, type Effects } from "./effects/effects.js";
import { Recorder, type Analysis } from "./effects/recorder.js";
import { withoutMarks } from "./marks.js";
import { fromNative } from "./paths/names.js";
import type { Places } from "./paths/places.js";
import { Interpreter } from "./shell/interpreter.js";
import { wholeCommandsOf } from "./shell/parse.js";
import type { Secret } from "./types.js";

/** Works out what an action would do, without doing any of it. */
export function analyze(action: GuardContext, places: Places, secrets: readonly Secret[] = []): Effects {
  const analysis = { effects: noEffects(), places, budget: new Budget(), secrets };
  const { tool, command, filePath } = action;
  try {
    if (tool === "Bash" && command !== undefined) analyzeCommand(withoutMarks(command), analysis);
    if ((tool === "Write" || tool === "Edit") && filePath !== undefined) {
      analyzeEdit(withoutMarks(filePath), action.isDelete ?? false, analysis);
    }
  } catch (error) {
    // A RangeError is the engine's own limit on the stack or on a string. What was found so far still counts.
    if (!(error instanceof OverBudget || error instanceof RangeError)) throw error;
    analysis.effects.gaps.push({ text: command ?? filePath ?? tool, problem: "takes too much work to follow" });
  }
  return analysis.effects;
}

function analyzeCommand(command: string, analysis: Analysis): void {
  const isTooLong = Buffer.byteLength(command) > MAX_COMMAND_BYTES;
  if (isTooLong) analysis.effects.gaps.push({ text: command, problem: "is longer than 256 KiB" });
  new Interpreter(analysis).start(isTooLong ? wholeCommandsOf(command.slice(0, MAX_COMMAND_BYTES)) : command);
}

function analyzeEdit(filePath: string, isDelete: boolean, analysis: Analysis): void {
  const { places } = analysis;
  const files = new Recorder(analysis, filePath, places.cwd);
  const name = places.fromToolPath(fromNative(filePath));
  if (isDelete) files.delete(name, { isRecursive: files.isFolder(name) });
  else files.write(name);
}
