// Parses a page's command lines with the real program, and runs none of them.
import { CommanderError, type Command } from "commander";
import { createProgram } from "../../src/program.js";
import type { Block } from "./pages.js";

const WORD = /(?:"[^"]*"|'[^']*'|<\w[^>]*>|[^\s"'])+/g;
const ENDS_COMMAND = /^(&&|\|\|?|;|>>?|<|#)$/;

/** The lines of a block that a shell would run. */
export function shellLinesOf({ language, text }: Block) {
  const lines = text.replaceAll("\\\n", " ").split("\n");
  if (language === "console") return lines.flatMap((line) => /^\$ (.*)/.exec(line)?.[1] ?? []);
  if (language === "yaml") return lines.flatMap((line) => /\brun: (.*)/.exec(line)?.[1] ?? []);
  return language === "sh" ? lines : [];
}

/** The arguments of each call of checkrein in a line. */
export function callsIn(line: string) {
  const words = Array.from(line.matchAll(WORD), ([word]) => word);
  return words.flatMap((word, index) => {
    const before = words[index - 1];
    if (word !== "checkrein" || (before && before !== "npx" && !ENDS_COMMAND.test(before))) return [];
    const rest = words.slice(index + 1);
    const end = rest.findIndex((each) => ENDS_COMMAND.test(each));
    const args = rest.slice(0, end === -1 ? undefined : end).map((each) => each.replace(/^(["'])(.*)\1$/, "$2"));
    // `-C` would move this process.
    return [args.filter((each, at) => each !== "-C" && args[at - 1] !== "-C")];
  });
}

function silence(command: Command) {
  command.configureOutput({ writeOut: () => undefined, writeErr: () => undefined });
  command.commands.forEach(silence);
}

async function usageErrorOf(args: string[]) {
  const program = createProgram().hook("preAction", () => {
    throw new CommanderError(0, "parsed", "It is not to be run.");
  });
  silence(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) return [`checkrein ${args.join(" ")}: ${error.message}`];
  }
  return [];
}

export async function usageErrorsIn(lines: string[]) {
  return (await Promise.all(lines.flatMap(callsIn).map(usageErrorOf))).flat();
}
