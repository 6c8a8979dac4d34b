// Arguments with which a runner runs fewer tests than it did.
import { languageOf } from "../languages/index.js";
import { quote } from "../syntax.js";
import { NO_OP, RUNNERS, commandsOf, runsOf, type Runner } from "./runners.js";
import { leavingOut, type Loss, type TestFiles } from "./weakening.js";

/** Limits that name what to run: files, and projects. */
const SELECTIONS = [/^[^-]/, /^--(project|selectProjects)\b/];

const TAKES_NO_VALUE = /^(--|-v|-q|-x|--verbose|--quiet|--run|--all|--workspace|--release)$/;
const CHANGES_FOLDER = /\b(cd|pushd) /;
const EXPANDS = /[*$[{]/;

export async function narrowings(
  name: string,
  oldLines: string[],
  lines: string[],
  testFiles: TestFiles,
): Promise<Loss[]> {
  const found: Loss[] = [];
  for (const runner of RUNNERS) {
    const [was, is] = [runsOf(runner, oldLines), runsOf(runner, lines)];
    if (is.length === 0 || String(was) === String(is)) continue;
    const added = addedLimits(runner, was, is);
    if (added) {
      const message = `${name} now runs only some of its tests, or accepts none: ${quote(added)}.`;
      found.push({ category: "scope.narrowed", text: added, message });
    } else if (runner.language && !goesElsewhere(runner, oldLines, lines)) {
      const files = (await testFiles()).filter((file) => languageOf(file) === runner.language);
      // A run that named no folder may have had its config leave the same tests out.
      const isMild = was.every((run) => namedBy(run, files).length === 0);
      const losses = leavingOut(name, is[0]?.join(" ") ?? "", outsideFolders(was, is, files));
      found.push(...losses.map((loss) => ({ ...loss, isMild })));
    }
  }
  return found;
}

/** It changes folder, or hands some tests to another script. */
function goesElsewhere(runner: Runner, oldLines: string[], lines: string[]): boolean {
  const old = oldLines.flatMap(commandsOf);
  const isHandOver = (command: string): boolean =>
    !old.includes(command) && !runner.command.test(command) && !NO_OP.test(command) && command.includes("test");
  return lines.flatMap(commandsOf).some((command) => CHANGES_FOLDER.test(command) || isHandOver(command));
}

function addedLimits(runner: Runner, before: string[][], after: string[][]): string | undefined {
  const [was, is] = [before.map((run) => limitsOf(runner, run)), after.map((run) => limitsOf(runner, run))];
  // Naming one more file or project widens a run that already named some.
  const addedTo = (old: string[], limits: string[]): string[] =>
    limits.filter(
      (limit) =>
        !old.includes(limit) && !SELECTIONS.some((kind) => kind.test(limit) && old.some((one) => kind.test(one))),
    );
  const lost = was.find((old) => is.every((limits) => addedTo(old, limits).length > 0));
  return lost && addedTo(lost, is[0] ?? []).join(" ");
}

function limitsOf(runner: Runner, words: string[]): string[] {
  return words.flatMap((word, at) => {
    const next = words[at + 1] ?? "-";
    if (runner.filters.test(word.replace(/=.*/, "")))
      return word.includes("=") || next.startsWith("-") ? word.replace("=", " ") : `${word} ${next}`;
    return isOperand(word, at, words) && runner.selection.test(word) ? word : [];
  });
}

/** Where a word is in doubt, the old runs are taken at their narrowest and the new ones at their widest. */
function outsideFolders(was: string[][], is: string[][], files: string[]): string[] {
  const named = (words: string[]): string[] => namedBy(words, files);
  const atLeast = (run: string[]): string[] =>
    named(run).length > 0 || run.some((word) => EXPANDS.test(word) || word.includes("/")) ? named(run) : files;
  const atMost = (run: string[]): string[] =>
    named(run.filter(isOperand)).length > 0 && !run.some((word) => EXPANDS.test(word)) ? named(run) : files;
  const kept = new Set(is.flatMap(atMost));
  return [...new Set(was.flatMap(atLeast))].filter((file) => !kept.has(file)).sort();
}

function namedBy(words: string[], files: string[]): string[] {
  const places = words.map((word) => `${word.replace(/^\.\/|\/$/g, "")}/`);
  return files.filter((file) => places.some((place) => place === "./" || `${file}/`.startsWith(place)));
}

/** It is no option, and cannot be the value of one. */
function isOperand(word: string, at: number, words: string[]): boolean {
  const previous = words[at - 1] ?? "";
  return !word.startsWith("-") && (!/^-[^=]+$/.test(previous) || TAKES_NO_VALUE.test(previous));
}
