// The only module that imports the parser.
import { forEachChild, parse, type ParsedScript, type SyntaxNode } from "unbash";
import { withTimeout } from "../timeout.js";

export type * as Syntax from "unbash";

export interface Parsed {
  /** After an error, this holds whatever could be read. */
  script: ParsedScript;
  /** Completes "it …". */
  problem?: string;
}

// The parser reads ahead from each of these, so a text that is full of them can keep it busy for half a minute.
const OPENERS = /\$[({[]|[<>(]\(|<</g;
const MAX_OPENERS_UNTIMED = 12;
const TIMEOUT_MS = 1500;

export function parseShell(source: string): Parsed {
  const excess = source.length > MAX_OPENERS_UNTIMED && [...source.matchAll(OPENERS)][MAX_OPENERS_UNTIMED];
  if (!excess) return parseWhole(source);
  return (
    withTimeout(TIMEOUT_MS, () => parseWhole(source)) ?? {
      ...parseWhole(wholeCommandsOf(source.slice(0, excess.index))),
      problem: "takes too long to parse",
    }
  );
}

/** Drops the unfinished end of a text that was cut, where `rm -r /tmp/a` may have become `rm -r /`. */
export function wholeCommandsOf(start: string): string {
  return start.slice(0, Math.max(0, ...["\n", ";", "&&"].map((separator) => start.lastIndexOf(separator))));
}

/** The scripts of the outermost substitutions in a node. */
export function scriptsIn(node: SyntaxNode): ParsedScript[] {
  const scripts: ParsedScript[] = [];
  walk(node, (child) => {
    if (child.type === "Script") scripts.push(child);
    return child.type !== "Script";
  });
  return scripts;
}

/** Substitutions are parsed on first use and keep their own errors, so this visits them all. */
function parseWhole(source: string): Parsed {
  const parsed: Parsed = { script: parse(source) };
  walk(parsed.script, (node) => {
    const [error] = node.type === "Script" ? (node.errors ?? []) : [];
    if (error) parsed.problem ??= `is not valid shell (${error.message.slice(0, 80)})`;
    if ("script" in node && !node.script) parsed.problem ??= "is nested too deeply to parse";
    return true;
  });
  return parsed;
}

/** Visits without recursion, as `1+1+…` is a tree of any depth. */
function walk(root: SyntaxNode, shouldEnter: (node: SyntaxNode) => boolean): void {
  const queue = [root];
  for (const node of queue) if (shouldEnter(node)) forEachChild(node, (child) => queue.push(child));
}
