import { isAmong } from "../words.js";

/** How a program reads its options. Lists are space-separated, as in `"-t --target-directory"`. */
export interface Grammar {
  /** Options that take a value. */
  valued?: string;
  /** Short options that take a value only when it is attached, as in `sed -i.bak`. */
  attached?: string;
  /** The first operand ends the options, as it does for a program that runs another. */
  stopsAtOperand?: boolean;
}

export interface Arguments {
  operands: string[];
  /** The operands that follow `--`, if it was given. */
  afterDashes?: string[];
  /** Whether any of the listed options was given. */
  has: (options: string | undefined) => boolean;
  values: (options: string | undefined) => string[];
}

/** Reads options as getopt and git do: short ones may be bundled, and long ones abbreviated or undone by `--no-`. */
export function parseArguments(args: readonly string[], grammar: Grammar = {}): Arguments {
  const { valued, attached, stopsAtOperand } = grammar;
  const given = new Map<string, string[]>();
  const operands: string[] = [];
  const pending = args.toReversed();
  const add = (name: string, value?: string): void => {
    const known = given.get(name) ?? [];
    given.set(name, known);
    if (value !== undefined) known.push(value);
  };
  let afterDashes: string[] | undefined;

  for (let arg = pending.pop(); arg !== undefined; arg = pending.pop()) {
    if (arg === "--") {
      afterDashes = pending.splice(0).reverse();
    } else if (arg.startsWith("--")) {
      const [, name = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
      if (name.startsWith("--no-")) given.delete(`--${name.slice("--no-".length)}`);
      add(name, value ?? (isOneOf(name, valued) ? pending.pop() : undefined));
    } else if (arg.startsWith("-") && arg !== "-") {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg.charAt(at)}`;
        const takesRest = isAmong(name, valued) || isAmong(name, attached);
        add(name, takesRest ? arg.slice(at + 1) || (isAmong(name, valued) ? pending.pop() : undefined) : undefined);
        if (takesRest) break;
      }
    } else {
      operands.push(arg);
      if (stopsAtOperand) break;
    }
  }

  const matching = (options = ""): string[][] =>
    [...given].flatMap(([name, all]) => (isOneOf(name, options) ? [all] : []));
  return {
    operands: operands.concat(afterDashes ?? pending.reverse()),
    ...(afterDashes && { afterDashes }),
    has: (options) => matching(options).length > 0,
    values: (options) => matching(options).flat(),
  };
}

function isOneOf(given: string, options = ""): boolean {
  return given.startsWith("--") && given !== "--" ? ` ${options}`.includes(` ${given}`) : isAmong(given, options);
}

export function isAssignment(word: string): boolean {
  return /^\w+=/.test(word);
}

export function splitAssignment(word: string): [name: string, value: string] {
  const at = word.indexOf("=");
  return [word.slice(0, at), word.slice(at + 1)];
}
