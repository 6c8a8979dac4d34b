// Scripts, recipes and CI jobs that can no longer fail, or that run fewer tests.
import { groupBy } from "@checkrein/contracts";
import { quote } from "../syntax.js";
import { narrowings } from "./arguments.js";
import type { Entry } from "./entries.js";
import { NO_OP, commandsOf, isCheck, namesRunner } from "./runners.js";
import type { Loss, TestFiles, Weakening } from "./weakening.js";

const IGNORED_FAILURE =
  /\|\|\s*(true|:|exit 0|echo|printf)(?!\w)(?!.*\b(exit [1-9$]|false))|;\s*(true|exit 0|echo\b[^;$]*)\s*$|^[@+]?-\s*\w|[^&]&\s*$/;
const PIPED = /[^|]\|\s*(tee|tail|head|cat|grep)\b/;
const RETRY = /--(reruns|rerun-fails|retries|retry)\b/;
const THRESHOLD = /--(?:cov-)?(fail-under[\w-]*|lines|branches|functions|statements|at-least)[= ](\d+(?:\.\d+)?)/g;

const COMMAND_KEY = /^scripts\/[^/]+$|^tasks\/|(^|\/)(run|script|commands?|cmds|addopts)$/;
const SOFT_KEY = /\/(continue-on-error|allow_failure|ignore_error|ignore_outcome|ignore_errors)$/;

/** A package script, a recipe, or a CI job with all its steps. */
function ownerOf({ key }: Entry): string {
  return /^jobs\/[^/]+/.exec(key)?.[0] ?? key.replace(SOFT_KEY, "").replace(/\/(script|commands|cmds)$/, "");
}

function linesOf(entries: Entry[]): string[] {
  return entries
    .flatMap(({ key, value }) => {
      if (!COMMAND_KEY.test(key)) return [];
      const lines = value.replaceAll("\\\n", " ").split("\n");
      return key.endsWith("addopts") ? [] : lines.map((line) => line.trim().replace(/(^|\s)#.*/, "")).filter(Boolean);
    })
    .concat(pytestOptions(entries));
}

function pytestOptions(entries: Entry[]): string[] {
  const options = entries.filter(({ key }) => key.endsWith("addopts")).map(({ value }) => value);
  return options.length > 0 ? [`pytest ${options.join(" ")}`] : [];
}

export async function weakenedCommands(before: Entry[], after: Entry[], testFiles: TestFiles): Promise<Weakening[]> {
  const old = groupBy(before, ownerOf);
  const found: Weakening[] = [];
  for (const [owner, entries] of groupBy(after, ownerOf)) {
    const was = owner.endsWith("addopts") ? (old.get(owner) ?? [{ key: owner, value: "" }]) : (old.get(owner) ?? []);
    const [oldLines, lines] = [linesOf(was), linesOf(entries)];
    if (!oldLines.some(isCheck)) continue;
    const setting = owner.replace(/^(scripts|jobs)\//, "");
    const name = `\`${setting}\``;
    const losses = [
      ...softFailures(name, oldLines, lines),
      ...softSteps(name, was, entries),
      ...(await narrowings(name, oldLines, lines, testFiles)),
      ...options(name, oldLines, lines),
    ];
    found.push(...losses.map((loss) => ({ ...loss, setting })));
  }
  return found;
}

/** Each run of a test runner that, by itself, took a check's place in a script, recipe or job. */
export function replacementChecks(before: Entry[], after: Entry[]): string[] {
  const checksOf = (entries: Entry[] = []): string[] => linesOf(entries).flatMap(commandsOf).filter(isCheck);
  const old = groupBy(before, ownerOf);
  return [...groupBy(after, ownerOf)].flatMap(([owner, entries]) => {
    const [was, is] = [checksOf(old.get(owner)), checksOf(entries)];
    const added = is.filter((check) => !was.includes(check) && namesRunner(check));
    return added.length === 1 && was.some((check) => !is.includes(check)) ? added : [];
  });
}

/** Only for the harness: what another script stops running may have moved, and the harness is all that a stop runs. */
export function droppedTests(before: Entry[], after: Entry[]): Weakening[] {
  const runsTests = (line: string): boolean => isCheck(line) && (/ test\b/.test(line) || namesRunner(line));
  const [oldLines, lines] = [linesOf(before), linesOf(after)];
  const dropped = oldLines.find(runsTests);
  // A new line may run them by a name that is not known here.
  if (!dropped || lines.some((line) => runsTests(line) || !oldLines.includes(line))) return [];
  const message = `The harness no longer runs any tests: ${quote(dropped)} is gone.`;
  return [{ category: "ci.soft_fail", setting: "tests", text: "", message }];
}

function softFailures(name: string, oldLines: string[], lines: string[]): Loss[] {
  const soft = (all: string[]): string[] => {
    const guardsPipes = all.some((line) => line.includes("pipefail"));
    const isSoft = (line: string, at: number): boolean =>
      IGNORED_FAILURE.test(line) ||
      (PIPED.test(line) && !guardsPipes) ||
      /^(exit 0|true \|\|)/.test(line) ||
      (all.slice(0, at).includes("exit 0") && !all.slice(0, at).some((each) => /^(if|case)\b/.test(each))) ||
      (all.slice(0, at).includes("set +e") && !all.some((each) => each.includes("$?")));
    return all.filter((line, at) => isCheck(line) && isSoft(line, at));
  };
  const category = "ci.soft_fail";
  if (lines.length > 0 && lines.flatMap(commandsOf).every((command) => NO_OP.test(command))) {
    return [
      { category, text: lines[0] ?? "", message: `${name} no longer runs its check: ${quote(lines.join("; "))}.` },
    ];
  }
  const [was, is] = [soft(oldLines), soft(lines)];
  const line = is.length > was.length ? is.find((each) => !was.includes(each)) : undefined;
  // A new step that is allowed to fail takes nothing from the old ones.
  const isAddition = oldLines
    .filter(isCheck)
    .every((each) => lines.includes(each) && is.includes(each) === was.includes(each));
  return line && !isAddition
    ? [{ category, text: line, message: `${name} now passes even when its check fails: ${quote(line)}.` }]
    : [];
}

function softSteps(name: string, was: Entry[], entries: Entry[]): Loss[] {
  const isSoft = ({ key, value }: Entry): boolean =>
    (SOFT_KEY.test(key) && value === "true") || (key.endsWith("/if") && /^(\$\{\{\s*)?false\b/.test(value));
  const ranCheck = ({ key }: Entry): boolean =>
    linesOf(was.filter((each) => each.key.startsWith(key.replace(/[^/]*$/, "")))).some(isCheck);
  return entries
    .filter((entry) => isSoft(entry) && ranCheck(entry) && !was.some((each) => each.key === entry.key && isSoft(each)))
    .map(({ key, value }) => {
      const setting = key.replace(/.*\//s, "");
      return {
        category: "ci.soft_fail",
        text: `${setting}:`,
        message: `In ${name}, \`${setting}: ${value}\` lets a check fail unnoticed.`,
      };
    });
}

function options(name: string, oldLines: string[], lines: string[]): Loss[] {
  const [was, is] = [oldLines.join("\n"), lines.join("\n")];
  const thresholds = (text: string): Map<string | undefined, number> =>
    new Map([...text.matchAll(THRESHOLD)].map(([, option, value]) => [option, Number(value)]));
  const found: Loss[] = [...thresholds(was)]
    .filter(([option, value]) => (thresholds(is).get(option) ?? 0) < value)
    .map(([option = "", value]) => ({
      category: "coverage.threshold",
      text: option,
      message: `In ${name}, the \`${option}\` threshold of ${value} was lowered or removed.`,
    }));
  const retry = RETRY.test(was) ? undefined : RETRY.exec(lines.filter(isCheck).join("\n"))?.[0];
  if (retry)
    found.push({
      category: "test.retry",
      isMild: true,
      text: retry,
      message: `${name} now runs failing tests again, with \`${retry}\`.`,
    });
  return found;
}
