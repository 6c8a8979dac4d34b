// Which commands run a check, and with what arguments.
import { javascript } from "../languages/javascript/index.js";
import type { Language } from "../languages/language.js";
import { python } from "../languages/python/index.js";

export interface Runner {
  command: RegExp;
  /** Options that pick some tests, or leave some out. */
  filters: RegExp;
  /** An argument that names the tests to run. */
  selection: RegExp;
  /** That of the tests among which a folder's name chooses, if the runner takes one. */
  language?: Language;
}

export const RUNNERS: Runner[] = [
  {
    command: /\bpy\.?test\b(?![-.=])/,
    filters: /^(-k|-m|--ignore(-glob)?|--deselect|--lf|--last-failed|--co|--collect-only)$/,
    selection: /\.py\b|::/,
    language: python,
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
    language: javascript,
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
export const NO_OP = /^(echo|printf|true|exit 0|:|node -e|python3? -c)(\s|$)/;

export function commandsOf(line: string): string[] {
  return line
    .split(/&&|\|\|?|;/)
    .map((command) => command.trim().replace(/^[@+-]+/, ""))
    .filter(Boolean);
}

export function namesRunner(text: string): boolean {
  return RUNNERS.some(({ command }) => command.test(text));
}

export function isCheck(line: string): boolean {
  return commandsOf(line).some(
    (command) => !NO_OP.test(command) && !INSTALL.test(command) && (OTHER_CHECK.test(command) || namesRunner(command)),
  );
}

/** The arguments of each run of the runner. */
export function runsOf(runner: Runner, lines: string[]): string[][] {
  return lines.flatMap(commandsOf).flatMap((command) => {
    const match = INSTALL.test(command) || NO_OP.test(command) ? null : runner.command.exec(command);
    if (!match) return [];
    const words = command.slice(match.index + match[0].length).match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    return [words.map((word) => word.replace(/["']/g, ""))];
  });
}
