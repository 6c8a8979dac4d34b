// What a text tells an agent to run or use, and whether that exists.
import type { Command } from "commander";
import { REFERENCE, type Text } from "../src/plugin/texts.js";
import { createProgram } from "../src/program.js";

const PROGRAM = createProgram();

const flagsOf = (command: Command | null): (string | undefined)[] =>
  command ? [...command.options.flatMap(({ short, long }) => [short, long]), ...flagsOf(command.parent)] : ["--help"];

/** The words after `checkrein` in each command line that a Markdown text has as code. */
export function commandLinesIn(markdown: string) {
  const code = [...markdown.matchAll(/```.*\n([^]*?)```|`([^`]+)`/g)].map(
    ([, block, span]) => block ?? span?.replaceAll("\n", " "),
  );
  const unquoted = code.join("\n").replace(/"[^"\n]*"|'[^'\n]*'|<[^>\n]*>/g, "VALUE");
  return [...unquoted.matchAll(/(?<![\w.-])checkrein +([^\n;&]+)/g)].map(([, rest = ""]) =>
    (rest.split(/ (?:--|\|+|#) /)[0] ?? "").split(/[\s[\]|=]+/).filter(Boolean),
  );
}

/** Each verb, sub-verb and flag in the text that the CLI does not have. */
export function unknownCommandsIn(markdown: string) {
  return commandLinesIn(markdown).flatMap((words) => {
    const named = ["checkrein"];
    let command = PROGRAM;
    for (const word of words[0] === "-C" ? words.slice(2) : words) {
      if (!/^[a-z][a-z-]*$/.test(word) || command.commands.length === 0) break;
      named.push(word);
      const verb = command.commands.find((each) => [each.name(), ...each.aliases()].includes(word));
      if (!verb) return [named.join(" ")];
      command = verb;
    }
    const unknown = words.filter((word) => /^--?[a-z]/i.test(word) && !flagsOf(command).includes(word));
    return unknown.map((flag) => [...named, flag].join(" "));
  });
}

/** Each `/checkrein:<command>` and `checkrein:<agent or skill>` in the text that the plugin does not have. */
export function unknownNamesIn(markdown: string, texts: readonly Text[]) {
  return [...markdown.matchAll(REFERENCE)]
    .filter(([, slash, name]) => !texts.some((text) => text.name === name && (text.kind === "command") === !!slash))
    .map(([mention]) => mention);
}
