// Hooks as YAML lists. They are added and cut as lines, since writing parsed YAML out again changes its layout.
import { isDeepStrictEqual } from "node:util";
import type { ConfigListsFile, HookEntry } from "@checkrein/contracts";
import { faultAt } from "@checkrein/contracts/schema";
import { isCollection, isMap, isNode, isScalar, isSeq, parseDocument, type Node, type Pair } from "yaml";
import { runsLauncher } from "./hooks.js";
import { appendLines, lineEndingOf, listAt, parseSettings, valueAt } from "./settings.js";

// The file is in the user's home, where no project's receipt can speak for it, so it says itself what was there before.
const ADDED = " # added by checkrein";
const was = (empty: string): string => ` # was ${empty} before checkrein`;
const WAS = / # was (\S+(?: [}\]])?) before checkrein/;

export function addToYaml(text: string, file: ConfigListsFile): string {
  const wanted = Object.entries(file.hooks).map(([event, hook]) => [event, [hook]]);
  if (isDeepStrictEqual(ourHooks(text, file), Object.fromEntries(wanted))) return text;

  const config = new Config(file.path, removeFromYaml(text, file) ?? "");
  if (!config.pair(["hooks"])) config.addTopKey(`hooks:${ADDED}`);
  // Each goes in at the top, where the indentation is known.
  for (const [event, hook] of Object.entries(file.hooks).reverse()) {
    if (!config.pair(["hooks", event])) config.insertUnder(["hooks"], [`${event}:${ADDED}`]);
    config.insertUnder(["hooks", event], toLines(hook));
  }
  // Whatever layout was not foreseen is refused here, before it is written.
  parseSettings(file.path, config.text);
  return config.text;
}

/** Returns undefined when nothing else was in the file. */
export function removeFromYaml(text: string, file: ConfigListsFile): string | undefined {
  const events = Object.keys(ourHooks(text, file));
  if (events.length === 0) return text;
  const config = new Config(file.path, text);
  for (const event of events) {
    config.removeOurItems(["hooks", event]);
    config.restoreIfEmpty(["hooks", event]);
  }
  config.restoreIfEmpty(["hooks"]);
  return config.text.trim() === "" ? undefined : config.text;
}

export function isInYaml(text: string, file: ConfigListsFile): boolean {
  return Object.keys(ourHooks(text, file)).length > 0;
}

function ourHooks(text: string, file: ConfigListsFile): Record<string, unknown[]> {
  const hooks = valueAt(parseSettings(file.path, text), "hooks") ?? {};
  const ours = Object.keys(hooks).map((event) => [event, listAt(hooks, event).filter(runsLauncher)] as const);
  return Object.fromEntries(ours.filter(([, list]) => list.length > 0));
}

/** A JSON value is also a YAML value. */
function toLines(hook: HookEntry): string[] {
  return Object.entries(hook).map(([key, value], index) => `${index ? " " : "-"} ${key}: ${JSON.stringify(value)}`);
}

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
const isNothing = (node: unknown): boolean => !node || (isScalar(node) && node.value === null);

class Config {
  readonly name: string;
  text: string;

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text;
  }

  pair(path: string[]): Pair | undefined {
    const holder = parseDocument(this.text).getIn(path.slice(0, -1), true);
    return isMap(holder) ? holder.items.find(({ key }) => isScalar(key) && key.value === path.at(-1)) : undefined;
  }

  addTopKey(line: string): void {
    const { contents } = parseDocument(this.text);
    if (contents && (!isMap(contents) || contents.flow)) throw this.#notEditable(contents, "the file");
    this.text = appendLines(this.text, [line]);
  }

  /** Makes the lines the first member of a map, or of a list if they start with a dash. */
  insertUnder(path: string[], lines: string[]): void {
    const { key, value } = this.pair(path) ?? {};
    const isRightKind = lines[0]?.startsWith("-") ? isSeq(value) : isMap(value);
    const isBlock = isRightKind && isCollection(value) && !value.flow;
    const indent = " ".repeat(isBlock ? this.#columnOf(value) : this.#columnOf(key) + 2);
    if (!isBlock) this.#clear(value, path);
    const at = this.#endOfLine(startOf(key));
    this.#replace(at, at, lines.map((line) => lineEndingOf(this.text) + indent + line).join(""));
  }

  removeOurItems(path: string[]): void {
    const list = this.pair(path)?.value;
    if (!isSeq(list)) return;
    if (list.flow) throw this.#notEditable(list, `"${path.join(".")}"`);
    for (const item of list.items.filter(runsLauncher).reverse()) {
      const last = isMap(item) ? item.items.at(-1)?.value : item;
      const end = this.text.slice(0, isNode(last) ? last.range?.[1] : 0).trimEnd().length;
      this.#cutLines(this.text.lastIndexOf("-", startOf(item)), end);
    }
  }

  restoreIfEmpty(path: string[]): void {
    const pair = this.pair(path);
    if (!pair || !isNothing(pair.value)) return;
    const start = startOf(pair.key);
    const line = this.text.slice(start, this.#endOfLine(start));
    if (line.endsWith(ADDED)) this.#cutLines(start, start);
    else this.#replace(start, start + line.length, line.replace(WAS, " $1"));
  }

  /** Makes room where `{}`, `[]` or `null` stands. */
  #clear(value: unknown, path: string[]): void {
    if (!isNode(value) || !value.range) return;
    const [start, end] = value.range;
    const source = this.text.slice(start, end);
    if (!/^(|\{ ?}|\[ ?]|null|~)$/.test(source)) throw this.#notEditable(value, `"${path.join(".")}"`);
    if (source !== "") this.#replace(start - 1, end, was(source));
  }

  /** Cuts whole lines, with the line break before them. */
  #cutLines(from: number, to: number): void {
    const start = this.text.slice(0, this.text.lastIndexOf("\n", from) + 1).replace(/\r?\n$/, "").length;
    this.#replace(start, this.#endOfLine(to), "");
  }

  #replace(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
  }

  #columnOf(node: unknown): number {
    return /[^\n\uFEFF]*$/.exec(this.text.slice(0, startOf(node)))?.[0].length ?? 0;
  }

  #endOfLine(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }

  #notEditable(node: Node, what: string): Error {
    return faultAt(this, startOf(node), `checkrein can edit ${what} only in block style, with one entry a line.`);
  }
}
