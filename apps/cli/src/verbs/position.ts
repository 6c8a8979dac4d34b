// Where a word stands on a command line, found without running anything.
import type { Command, Option } from "commander";

export interface Position {
  /** The innermost verb so far. */
  command: Command;
  /** How many of its arguments have been given. */
  operands: number;
  /** The flag whose value comes next. */
  awaiting?: Option;
  /** After `--`, nothing is a flag. */
  isLiteral: boolean;
}

/** The position of the word that follows `words`. */
export function positionAfter(program: Command, words: readonly string[]): Position {
  let at: Position = { command: program, operands: 0, isLiteral: false };
  for (const word of words) {
    const { awaiting, ...rest } = at;
    const isFlag = !at.isLiteral && /^-./.test(word);
    if (awaiting && (awaiting.required || !isFlag)) at = rest;
    else if (isFlag && word === "--") at = { ...rest, isLiteral: true };
    else if (isFlag) at = afterFlag(rest, word);
    else at = afterOperand(rest, word);
  }
  return at;
}

function afterFlag(at: Position, word: string): Position {
  const command = flagNamed(at.command, word) ? at.command : (defaultVerbOf(at.command) ?? at.command);
  const flag = flagNamed(command, word);
  return { ...at, command, ...((flag?.required === true || flag?.optional === true) && { awaiting: flag }) };
}

function afterOperand(at: Position, word: string): Position {
  const verb = at.operands === 0 && at.command.commands.find((one) => [one.name(), ...one.aliases()].includes(word));
  if (verb) return { ...at, command: verb };
  return { ...at, command: defaultVerbOf(at.command) ?? at.command, operands: at.operands + 1 };
}

/** Its own, and those of the verbs around it. */
export function flagsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}

export function flagNamed(command: Command, name: string): Option | undefined {
  return flagsOf(command).find(({ short, long }) => name === short || name === long);
}

/** What runs if no verb is named, as `run` does for `eval`. Commander has no getter for it. */
export function defaultVerbOf(command: Command): Command | undefined {
  const name: unknown = Reflect.get(command, "_defaultCommandName");
  return command.commands.find((verb) => verb.name() === name);
}
