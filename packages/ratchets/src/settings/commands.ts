// Scripts, recipes and CI jobs that can no longer fail, or that run fewer tests.
import { groupBy } from "@checkrein/contracts";
import { quote } from "../syntax.js";
import type { Entry } from "./entries.js";
import type { Loss, Weakening } from "./weakening.js";

interface Runner {
  command: RegExp;
  /** Options that pick some tests, or leave some out. */
  filters: RegExp;
  /** An argument that names the tests to run. */
  selection: RegExp;
}

const RUNNERS: Runner[] = [
  {
    command: /\bpy\.?test\b(?![-.=])/,
    filters: /^(-k|-m|--ignore(-glob)?|--deselect|--lf|--last-failed|--co|--collect-only)$/,
    selection: /\.py\b|::/,
  },
  { command: /-m unittest\b/, filters: /^(-k|-p|--pattern)$/, selection: /^tests?[._/]\w|\.py$/ },
  {
    command: /\b(node|tsx)(?= (.* )?(--test(?![\w-])|\S+\.test\.\w+))/,
    filters: /^--test-(name-pattern|skip-pattern|only)$/,
    selection: /^[^*]*\.[cm]?[jt]sx?$|[[{!]/,
  },
  {
    command: /\b(vitest|jest|mocha|playwright test|bun test)(?![\w./-])/,
    filters:
      /^(-t|-g|-f|--f?grep(-invert)?|--invert|--exclude|--ignore|--testNamePattern|--testPath\w+|--onlyChanged|--changed|--pass-?[wW]ith-?[nN]o-?[tT]ests|--listTests|--project|--(select|ignore)Projects)$/,
    selection: /^[^*]*\.(test|spec)\.\w+$/,
  },
  { command: /\b(go|GO\)) test\b|\bgotestsum\b/, filters: /^--?(run|skip|short|list)$/, selection: /_test\.go$/ },
  {
    command: /\bcargo (\+\S+ )?(test|nextest run)\b/,
    filters: /^(--(skip|lib|bins?|test|doc|exclude|no-run|exact|ignored|list)|-E)$/,
    selection: /^[a-z_][\w:]*$/,
  },
];

const OTHER_CHECK =
  /\b(tsc|eslint|oxlint|biome|ruff|mypy|pyright|flake8|pylint|tox|nox|clippy|go vet|golangci-lint|lake build|dafny|coqc|aiken check)(?![\w./-])|\b(npm|pnpm|yarn|bun|make|just|turbo|task|deno)\b[^|;&]* (test|lint|type-?check|check|verify)/;
const INSTALL = /\b(install|add|uninstall)\b|--fix\b|--write\b/;
const NO_OP = /^(echo|printf|true|exit 0|:|node -e|python3? -c)(\s|$)/;
const IGNORED_FAILURE =
  /\|\|\s*(true|:|exit 0|echo|printf)(?!\w)(?!.*\b(exit [1-9$]|false))|;\s*(true|exit 0|echo\b[^;$]*)\s*$|^[@+]?-\s*\w|[^&]&\s*$/;
const PIPED = /[^|]\|\s*(tee|tail|head|cat|grep)\b/;
const RETRY = /--(reruns|rerun-fails|retries|retry)\b/;
const THRESHOLD = /--(?:cov-)?(fail-under[\w-]*|lines|branches|functions|statements|at-least)[= ](\d+(?:\.\d+)?)/g;

/** Limits that name what to run: files, and projects. */
const SELECTIONS = [/^[^-]/, /^--(project|selectProjects)\b/];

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

function commandsOf(line: string): string[] {
  return line
    .split(/&&|\|\|?|;/)
    .map((command) => command.trim().replace(/^[@+-]+/, ""))
    .filter(Boolean);
}

function isCheck(line: string): boolean {
  return commandsOf(line).some(
    (command) =>
      !NO_OP.test(command) &&
      !INSTALL.test(command) &&
      (OTHER_CHECK.test(command) || RUNNERS.some((runner) => runner.command.test(command))),
  );
}

export function weakenedCommands(before: Entry[], after: Entry[]): Weakening[] {
  const old = groupBy(before, ownerOf);
  return [...groupBy(after, ownerOf)].flatMap(([owner, entries]) => {
    const was = owner.endsWith("addopts") ? (old.get(owner) ?? [{ key: owner, value: "" }]) : (old.get(owner) ?? []);
    const [oldLines, lines] = [linesOf(was), linesOf(entries)];
    if (!oldLines.some(isCheck)) return [];
    const setting = owner.replace(/^(scripts|jobs)\//, "");
    const name = `\`${setting}\``;
    return [
      ...softFailures(name, oldLines, lines),
      ...softSteps(name, was, entries),
      ...narrowings(name, oldLines, lines),
      ...options(name, oldLines, lines),
    ].map((loss) => ({ ...loss, setting }));
  });
}

/** Only for the harness: what another script stops running may have moved, and the harness is all that a stop runs. */
export function droppedTests(before: Entry[], after: Entry[]): Weakening[] {
  const runsTests = (line: string): boolean =>
    isCheck(line) && (/ test\b/.test(line) || RUNNERS.some(({ command }) => command.test(line)));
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

/** For each run of a runner, the arguments that narrow it. */
function limitsOf(runner: Runner, lines: string[]): string[][] {
  return lines.flatMap(commandsOf).flatMap((command) => {
    const match = INSTALL.test(command) || NO_OP.test(command) ? null : runner.command.exec(command);
    if (!match) return [];
    const words = (command.slice(match.index + match[0].length).match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
      word.replace(/["']/g, ""),
    );
    return [
      words.flatMap((word, at) => {
        const [previous = "", next = "-"] = [words[at - 1], words[at + 1]];
        if (runner.filters.test(word.replace(/=.*/, "")))
          return word.includes("=") || next.startsWith("-") ? word.replace("=", " ") : `${word} ${next}`;
        const mayBeValue =
          /^-[^=]+$/.test(previous) &&
          !/^(--|-v|-q|-x|--verbose|--quiet|--run|--all|--workspace|--release)$/.test(previous);
        return !word.startsWith("-") && !mayBeValue && runner.selection.test(word) ? word : [];
      }),
    ];
  });
}

function narrowings(name: string, oldLines: string[], lines: string[]): Loss[] {
  return RUNNERS.flatMap((runner) => {
    const [was, is] = [limitsOf(runner, oldLines), limitsOf(runner, lines)];
    // Naming one more file or project widens a run that already named some.
    const addedTo = (old: string[], limits: string[]): string[] =>
      limits.filter(
        (limit) =>
          !old.includes(limit) && !SELECTIONS.some((kind) => kind.test(limit) && old.some((one) => kind.test(one))),
      );
    const lost = was.find((old) => is.length > 0 && is.every((limits) => addedTo(old, limits).length > 0));
    const added = lost && addedTo(lost, is[0] ?? []).join(" ");
    return added
      ? {
          category: "scope.narrowed",
          text: added,
          message: `${name} now runs only some of its tests, or accepts none: ${quote(added)}.`,
        }
      : [];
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
