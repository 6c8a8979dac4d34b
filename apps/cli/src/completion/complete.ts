// What can come at the cursor, read from the program's own definitions.
import type { Command } from "commander";
import { oneLine } from "../terminal.js";
import { defaultVerbOf, flagNamed, flagsOf, positionAfter, type Position } from "../verbs/position.js";
import { valuesOf, type Candidate, type Offer } from "./values.js";

/** The last of `words` is the one being typed. Returns the lines that the shells' scripts read. */
export async function complete(program: Command, words: readonly string[]): Promise<string[]> {
  const current = words.at(-1) ?? "";
  const offer = await offerAt(positionAfter(program, words.slice(0, -1)), current);
  if (typeof offer === "string") return [`:${offer}`];
  return offer
    .filter(({ value }) => value.startsWith(current))
    .map(({ value, description }) => (description ? `${oneLine(value)}\t${oneLine(description)}` : oneLine(value)));
}

async function offerAt({ command, operands, awaiting, isLiteral }: Position, current: string): Promise<Offer> {
  const isFlag = !isLiteral && current.startsWith("-");
  if (awaiting && (awaiting.required || !isFlag)) return valuesOf(awaiting, command);
  if (isFlag) return flagsFor(defaultVerbOf(command) ?? command, current);
  if (command.commands.length > 0) return operands === 0 ? verbsOf(command) : [];

  const last = command.registeredArguments.at(-1);
  const argument = command.registeredArguments[operands] ?? (last?.variadic ? last : undefined);
  return argument ? valuesOf(argument, command) : [];
}

function verbsOf(command: Command): Candidate[] {
  return command
    .createHelp()
    .visibleCommands(command)
    .map((verb) => ({ value: verb.name(), description: verb.description() }));
}

async function flagsFor(command: Command, current: string): Promise<Offer> {
  const [, name] = /^(--[^=]+)=/.exec(current) ?? [];
  if (name === undefined) {
    return flagsOf(command).flatMap(({ short, long, description }) =>
      [long, short].flatMap((value) => (value ? { value, description } : [])),
    );
  }
  const flag = flagNamed(command, name);
  const offer = flag ? await valuesOf(flag, command) : [];
  return typeof offer === "string" ? offer : offer.map((one) => ({ ...one, value: `${name}=${one.value}` }));
}
