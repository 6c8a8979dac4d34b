// The effects as users see them: plain, frozen, and with none of the marks that the analysis works with.
import { display, isKnown, isPattern } from "../marks.js";
import { toNative } from "../paths/names.js";
import type * as Inner from "./effects.js";

interface Effect {
  /** The part of the action that causes it, as it was written. */
  readonly text: string;
  /** Some part is known only once the command runs, and is written as `…`. */
  readonly isPartlyUnknown: boolean;
  /** The machine or container that it happens on. Unset for this machine. */
  readonly host?: string;
  /** The script file or package script in which its text stands. Unset for the command line itself. */
  readonly script?: string;
}

export interface RunEffect extends Effect {
  /** Lower case, without its folder. A wrapper and what it wraps are one run each. */
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** Set for an interpreter whose code is part of the command, as in `node -e`. */
  readonly inlineCode?: Inner.InlineCode;
}

export interface FileEffect extends Effect {
  /** Absolute and with links resolved, unless its start is unknown. */
  readonly path: string;
  /** The path is a glob. */
  readonly isPattern: boolean;
  /** It also applies to everything below the path. */
  readonly isRecursive: boolean;
  /** How a command puts text into the file. Unset for a copy, a move, a download and what git does. */
  readonly way?: Inner.WayOfWriting;
}

/** What an action would do. */
export interface Effects {
  readonly runs: readonly RunEffect[];
  /** Files that are deleted or moved away. */
  readonly deletes: readonly FileEffect[];
  /** Files that are created, replaced, edited or added to. */
  readonly overwrites: readonly FileEffect[];
  /** Files whose content reaches the output. */
  readonly prints: readonly FileEffect[];
  /** Files whose content goes to another machine. */
  readonly sends: readonly FileEffect[];
  /** False if part of the action could not be followed, so that the lists may lack something. */
  readonly isComplete: boolean;
}

export function toPublic(effects: Inner.Effects): Effects {
  const machines = machinesOf(effects);
  const files = (kind: "deletes" | "writes" | "prints" | "sends"): readonly FileEffect[] =>
    frozen(machines.flatMap((machine) => machine.effects[kind].map((file) => toFile(file, machine.host))));
  return Object.freeze({
    runs: frozen(machines.flatMap((machine) => machine.effects.runs.map((run) => toRun(run, machine.host)))),
    deletes: files("deletes"),
    overwrites: files("writes"),
    prints: files("prints"),
    sends: files("sends"),
    isComplete: machines.every((machine) => machine.effects.gaps.length === 0),
  });
}

function machinesOf(effects: Inner.Effects): { effects: Inner.Effects; host?: string }[] {
  return [{ effects }, ...effects.remotes];
}

function toRun({ text, script, program, args, cwd, inlineCode }: Inner.Run, host: string | undefined): RunEffect {
  return {
    text: display(text),
    program: display(program),
    args: Object.freeze(args.map(display)),
    cwd: display(toNative(cwd)),
    isPartlyUnknown: ![program, cwd, ...args].every(isKnown),
    ...(script !== undefined && { script: display(script) }),
    ...(inlineCode && { inlineCode: Object.freeze(inlineCode) }),
    ...(host !== undefined && { host: display(host) }),
  };
}

function toFile({ text, script, path, isRecursive, way }: Inner.Write, host: string | undefined): FileEffect {
  return {
    text: display(text),
    path: display(toNative(path)),
    isPattern: isPattern(path),
    isRecursive,
    isPartlyUnknown: !isKnown(path),
    ...(script !== undefined && { script: display(script) }),
    ...(way && { way }),
    ...(host !== undefined && { host: display(host) }),
  };
}

/** A command that is reached by several branches is listed once. */
function frozen<Item>(items: Item[]): readonly Item[] {
  return Object.freeze([...new Map(items.map((item) => [JSON.stringify(item), Object.freeze(item)])).values()]);
}
