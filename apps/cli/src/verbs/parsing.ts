// Text that starts with a dash, which commander would take for a flag.
import { Command, type ParseOptionsResult } from "commander";
import { withHelpMovedIn } from "./help.js";
import { positionAfter } from "./position.js";

/** No flag's name has a space. */
const PROSE = /^[^=]*\s/;

/** A verb that takes prose, which may well start with a dash: "--force lost a commit". */
class ProseCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(args);
    const [first = "", ...others] = unknown;
    if (!PROSE.test(first)) return { operands, unknown };
    const rest = this.parseOptions(others);
    return { operands: [...operands, first, ...rest.operands], unknown: rest.unknown };
  }
}

export function addProseVerb(parent: Command, name: string): Command {
  const verb = new ProseCommand(name).copyInheritedSettings(parent);
  parent.addCommand(verb);
  return withHint(verb, 'If that is text, put it last, after " -- ".');
}

/** Says more when the verb was given words that it has no place for. */
export function withHint(verb: Command, hint: string): Command {
  return verb.configureOutput({
    outputError: (message, write) => {
      write(/unknown option|too many arguments/.test(message) ? `${message}${hint}\n` : message);
    },
  });
}

/** Its flags may come anywhere on the line, but a verb's own text is not searched for them: "-Very slow" is no `-V`. */
export class RootCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const hidden = new Map<string, string>();
    const shown = args.map((word, index) => {
      if (!this.#belongsToVerb(word, args.slice(0, index))) return word;
      const standIn = `--\0${index}`;
      hidden.set(standIn, word);
      return standIn;
    });
    const { operands, unknown } = super.parseOptions(shown);
    const restore = (word: string): string => hidden.get(word) ?? word;
    return { operands: withHelpMovedIn(this, operands.map(restore)), unknown: unknown.map(restore) };
  }

  #belongsToVerb(word: string, before: string[]): boolean {
    const flag = this.options.find(({ short, long }) => word === long || word.slice(0, 2) === short);
    if (!flag) return false;
    const { command, awaiting } = positionAfter(this, before);
    if (command === this) return false;
    if (awaiting?.required) return !this.options.includes(awaiting);
    if (flag.required) return command instanceof ProseCommand && PROSE.test(word);
    return word !== flag.short && word !== flag.long;
  }
}
