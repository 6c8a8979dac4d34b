import type { GuardContext } from "@checkrein/contracts";
import { Budget, MAX_COMMAND_BYTES, NeedsTimer, OverBudget } from "./effects/budget.js";
import { noEffects, type Effects } from "./effects/effects.js";
import { Recorder, type Analysis } from "./effects/recorder.js";
import { Sources } from "./effects/sources.js";
import { ANY_DEPTH, withoutMarks } from "./marks.js";
import { fromNative } from "./paths/names.js";
import type { Places } from "./paths/places.js";
import { filePattern } from "./programs/readers.js";
import { Interpreter } from "./shell/interpreter.js";
import { wholeCommandsOf } from "./shell/parse.js";
import { withTimeout } from "./timeout.js";
import type { Secret } from "./types.js";
import { isAmong } from "./words.js";

const TIMEOUT_MS = 2400;

/** Works out what an action would do, without doing any of it. */
export function analyze(action: GuardContext, places: Places, secrets: readonly Secret[] = []): Effects {
  const attempt = (effects: Effects, budget: Budget): Effects => {
    follow(action, { effects, places, budget, sources: new Sources(), secrets, scripts: [] });
    return effects;
  };
  try {
    return attempt(noEffects(), new Budget(false));
  } catch (error) {
    if (!(error instanceof NeedsTimer)) throw error;
  }
  places.disk.reset();
  const effects = { ...noEffects(), isLarge: true };
  if (!withTimeout(TIMEOUT_MS, () => attempt(effects, new Budget(true)))) effects.gaps.push(gapIn(action));
  return effects;
}

function follow(action: GuardContext, analysis: Analysis): void {
  const { tool, command, filePath } = action;
  try {
    if (tool === "Bash" && command !== undefined) analyzeCommand(withoutMarks(command), analysis);
    if ((tool === "Write" || tool === "Edit") && filePath !== undefined) {
      analyzeEdit(withoutMarks(filePath), action.isDelete ?? false, analysis);
    }
    if (isAmong(tool, "Read NotebookRead Grep")) analyzeRead(action, analysis);
  } catch (error) {
    // A RangeError is the engine's own limit on the stack or on a string. What was found so far still counts.
    if (!(error instanceof OverBudget || error instanceof RangeError)) throw error;
    analysis.effects.gaps.push(gapIn(action));
  }
}

function gapIn({ command, filePath, tool }: GuardContext): Effects["gaps"][number] {
  return { text: command ?? filePath ?? tool, problem: "takes too much work to follow" };
}

function analyzeCommand(command: string, analysis: Analysis): void {
  const isTooLong = Buffer.byteLength(command) > MAX_COMMAND_BYTES;
  if (isTooLong) analysis.effects.gaps.push({ text: command, problem: "is longer than 256 KiB" });
  new Interpreter(analysis).start(isTooLong ? wholeCommandsOf(command.slice(0, MAX_COMMAND_BYTES)) : command);
  if (analysis.secrets.length > 0 && !isTooLong && /\w\\[\w.]/.test(command)) {
    // To PowerShell, the backslash that Bash drops from an unquoted word is a path's separator.
    const effects = noEffects();
    analysis.places.disk.reset();
    new Interpreter({ ...analysis, effects, sources: new Sources() }).start(command.replace(/\\(?=[\w.])/g, "/"));
    analysis.effects.exposures.push(...effects.exposures);
  }
}

function analyzeEdit(filePath: string, isDelete: boolean, analysis: Analysis): void {
  const { places } = analysis;
  const files = new Recorder(analysis, filePath, places.cwd);
  const name = places.fromToolPath(fromNative(filePath));
  if (isDelete) files.delete(name, { isRecursive: files.isFolder(name) });
  else files.write(name);
}

function analyzeRead({ tool, filePath = ".", fileGlob, printsContent }: GuardContext, analysis: Analysis): void {
  const { places, sources } = analysis;
  const files = new Recorder(analysis, filePath, places.cwd);
  const name = places.fromToolPath(fromNative(withoutMarks(filePath)));
  const isSearch = tool === "Grep";
  const isFolder = isSearch && files.isFolder(name);
  if (isFolder && !printsContent) return;
  const isNarrowed = isFolder && fileGlob !== undefined && !/^!|[ ,](?![^{]*\})/.test(fileGlob);
  const globs = isNarrowed ? alternativesOf(withoutMarks(fileGlob)) : [];
  const names = isNarrowed ? globs.map((glob) => `${name}/${ANY_DEPTH}/${filePattern(glob)}`) : [name];
  const content = names.map((path) =>
    files.expose(path, { isRecursive: isFolder && !isNarrowed, isSearchTool: isSearch }),
  );
  if (!isSearch || printsContent) sources.print(content.join(""));
}

/** `*.{ts,js}` is `*.ts` and `*.js`. */
function alternativesOf(glob: string): string[] {
  const [, before, choices = "", after] = /^([^{]*)\{([^{}]*)\}(.*)$/s.exec(glob) ?? [];
  return before === undefined ? [glob] : choices.split(",").map((choice) => `${before}${choice}${after ?? ""}`);
}
