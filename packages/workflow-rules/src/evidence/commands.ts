// A config names a command as a person would type it. A run has lost its quotes, variables and program's folder.
import { isNamed, listOf } from "../names.js";

/** Options that may take the next word, where they stand before a subcommand. */
const VALUED =
  "-C -c -F -f -n -w --context --cwd --dir --file --filter --git-dir --kubeconfig --namespace --prefix --profile --region --work-tree --workspace";
const MOST_SKIPPED = 20;

/** `git push` also stands for `git push origin`, and for `git -C app push`. */
export function isCommand(command: string | undefined, patterns: string | readonly string[]): boolean {
  if (command === undefined) return false;
  const wanted = listOf(patterns)
    .flatMap((pattern) => [pattern, asRun(pattern)])
    .flatMap((pattern) => [pattern, `${pattern} *`]);
  return withoutLeadingOptions(command).some((spelling) => isNamed(spelling, wanted));
}

function asRun(pattern: string): string {
  return pattern
    .trim()
    .replace(/^(?:\w+=\S*\s+)+/, "")
    .replace(/^\S*\//, "")
    .replace(/(["'])(.*?)\1/g, "$2");
}

/** The command itself, and then with each further option taken from its start. */
function withoutLeadingOptions(command: string): string[] {
  const [program = "", ...words] = command.split(" ");
  const spellings = [command];
  for (const [at, word] of words.slice(0, MOST_SKIPPED).entries()) {
    if (!word.startsWith("-") && !VALUED.split(" ").includes(words[at - 1] ?? "")) break;
    spellings.push([program, ...words.slice(at + 1)].join(" "));
  }
  return spellings;
}
