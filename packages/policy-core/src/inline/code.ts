// Reads a short program in JavaScript, Python, Ruby, Perl or PHP just well enough to find calls and their arguments.
import { ANY_DEPTH, markWildcards, UNKNOWN } from "../marks.js";

export interface CodeCall {
  /** With what it is called on, as in `shutil.rmtree`. */
  name: string;
  /** The expression that a method is called on, if that ends in a bracket or is a variable. */
  receiver: string;
  args: string[];
  /** Where it starts in the code's outline. */
  at: number;
}

const STRING = String.raw`[rbfu]{0,2}(?:"""[^]*?"""|'''[^]*?''')|(?:\b[rbfu]{1,2})?(?:"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*')|\x60(?:[^\x60\\]|\\[^])*\x60`;
const HOME =
  /\b(?:homedir\(\)|Path\.home\(\)|Dir\.home|env\.HOME\b)|(?:environ|ENV|env)(?:\.get\(|\[)§home§[\])]|getenv\(§home§\)|\$ENV\{HOME\}/g;
const TEMP = /\b(?:tmpdir|gettempdir|mkdtemp(?:Sync)?|mktmpdir|TemporaryDirectory)\b/;
/** Words that leave a path as it is. */
const PATH_HELPERS =
  /^(os|path|pathlib|Path|PurePath|File|join|joinpath|resolve|abspath|realpath|normpath|expanduser|expand_path|str|process|require|new|r?glob|globSync|Dir)$/;
const MAX_ARGUMENTS_LENGTH = 2000;

export class Code {
  /** The program with no comments, and `§1§` for each string, so that no text is taken for code. */
  readonly outline: string;
  /** The strings in backticks, which Ruby, Perl and PHP give to a shell. */
  readonly backticks: string[] = [];
  private readonly strings: string[] = [];
  private readonly home: string;

  constructor(source: string, isJavaScript: boolean, home: string) {
    this.home = home;
    const comment = isJavaScript ? String.raw`(?<![\\:])\/\/.*|\/\*[^]*?\*\/` : String.raw`(?<![$\\])#.*`;
    this.outline = source.replaceAll("§", " ").replace(new RegExp(`(${comment})|${STRING}`, "g"), (token, remark) => {
      if (remark) return "";
      const [, prefix = "", mark = "", body = ""] = /^(\w*)("""|'''|.)(.*)\2$/s.exec(token) ?? [];
      if (body === "HOME") return "§home§";
      const text = prefix.includes("r")
        ? body
        : body.replace(/\\(.)/gs, (_, next: string) => (next === "n" ? "\n" : next));
      const slots = prefix.includes("f") ? /\{([^{}]*)\}/g : mark === "'" ? /$^/g : /[$#]\{([^{}]*)\}|\$ENV\{(HOME)\}/g;
      const filled = text.replace(slots, (slot) => (/home/i.test(slot) ? home : UNKNOWN));
      if (mark === "`" && !isJavaScript) this.backticks.push(filled);
      return `§${this.strings.push(filled) - 1}§`;
    });
  }

  /** The calls of functions whose last name matches. */
  calls(names: RegExp): CodeCall[] {
    return [...this.outline.matchAll(/(?<![\w$])([A-Za-z_]\w*)(\s*\(| +(?=[§$]))/g)].flatMap((match) => {
      const { 0: whole, 1: last = "", index: at } = match;
      if (!names.test(last)) return [];
      const receiver = this.receiverBefore(at);
      const name = /^[\w.]+$/.test(receiver) ? `${receiver}.${last}` : last;
      return { name, receiver, at, args: this.argumentsFrom(at + whole.length) };
    });
  }

  /** The text that an expression yields, with unknown parts marked. */
  valueOf(expression: string, depth = 0): string {
    if (TEMP.test(expression)) return "/tmp/tmp.XXXXXX";
    const text = expression
      .replace(/^\w+\s*=(?!=)/, "")
      .replace(/require\(§\d+§\)/g, "")
      .replace(/\)\.(r?)glob\(/, (call, isDeep) => (isDeep ? `, §**§, ${call}` : `, ${call}`))
      .replace(/, *recursive *= *True/, "")
      .replace(HOME, "§~§")
      .replace(/\b(cwd|getcwd)\(\)|\b__dirname\b|Dir\.pwd/g, "§.§");
    const value = [...text.matchAll(/§([^§]+)§|\$?[A-Za-z_]\w*|[,/]/g)]
      .map(([token, key]) => {
        if (key === "." || key === "**") return key;
        if (key !== undefined) return key === "~" ? this.home : (this.strings[Number(key)] ?? "HOME");
        if (token === "," || token === "/") return "/";
        return this.variable(token, depth) ?? (PATH_HELPERS.test(token) ? "" : UNKNOWN);
      })
      .join("");
    const expanded = /expanduser|expand_path/.test(text) ? value.replace(/^~/, () => this.home) : value;
    return /\br?glob/.test(text) ? markWildcards(expanded.replaceAll("**/", `${ANY_DEPTH}/`)) : expanded;
  }

  /** The items of a list, or the one value of any other expression. */
  valuesOf(expression: string): string[] {
    const list = (this.definitionOf(expression) ?? expression).trim();
    return list.startsWith("[")
      ? splitArguments(list.slice(1)).map((item) => this.valueOf(item))
      : [this.valueOf(expression)];
  }

  /** Each value of a variable that loops over a list or a glob, or the one value of any other expression. */
  choicesOf(expression: string): string[] {
    const items = /^\w+$/.test(expression) ? this.loopedOverBy(expression) : undefined;
    return (items ?? [expression]).map((item) => this.valueOf(item));
  }

  private loopedOverBy(name: string): string[] | undefined {
    const find = (pattern: string): string | undefined => new RegExp(pattern).exec(this.outline)?.[1];
    const list =
      find(String.raw`\b${name} (?:of|in) [[(]([§\d, ]+)[\])]`) ??
      find(String.raw`\[([§\d, ]{1,500})\]\.(?:forEach|map)\(\(?${name}\b`);
    if (list !== undefined) return splitArguments(list);
    // A loop with a condition acts on only some of what it finds.
    const glob = find(String.raw`\b${name} in ([\w.()§]{0,200}glob\([^()]{0,200}\))`);
    return glob === undefined || /\bif\b/.test(this.outline) ? undefined : [glob];
  }

  private variable(name: string, depth: number): string | undefined {
    const definition = depth < 3 ? this.definitionOf(name) : undefined;
    return definition === undefined ? undefined : this.valueOf(definition, depth + 1);
  }

  /** What a name is set to, if it is set once, and to something other than a module. */
  private definitionOf(name: string): string | undefined {
    if (!/^\$?\w+$/.test(name)) return undefined;
    const [first, second] = this.outline.matchAll(
      new RegExp(`(?<![\\w.])${name.replace("$", "\\$")} *=(?![=>])([^;\\n]{1,200})`, "g"),
    );
    const definition = second ? undefined : (first?.[1] ?? this.contextOf(name));
    return definition === undefined || /^\s*require\(§\d+§\)\s*(,|$)/.test(definition) ? undefined : definition;
  }

  private contextOf(name: string): string | undefined {
    return this.outline.includes(`TemporaryDirectory() as ${name}:`) ? "TemporaryDirectory()" : undefined;
  }

  private receiverBefore(at: number): string {
    if (this.outline[at - 1] !== ".") return "";
    let depth = 0;
    let start = at - 1;
    for (; start > 0 && at - start < MAX_ARGUMENTS_LENGTH; start--) {
      const character = this.outline.charAt(start - 1);
      if (character === ")") depth++;
      else if (character === "(" && depth > 0) depth--;
      else if (depth === 0 && !/[\w.]/.test(character)) break;
    }
    return this.outline.slice(start, at - 1);
  }

  private argumentsFrom(start: number): string[] {
    const text = this.outline.slice(start, start + MAX_ARGUMENTS_LENGTH);
    return splitArguments(this.outline[start - 1] === "(" ? text : text.replace(/([;\n]| (or|if|unless) ).*/s, ""));
  }
}

/** Splits at the outermost commas, up to the bracket that closes the list. */
function splitArguments(text: string): string[] {
  const items: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of `${text})`.matchAll(/[,()[\]{}]/g)) {
    if ("([{".includes(mark)) depth++;
    else if (depth > 0) depth -= mark === "," ? 0 : 1;
    else {
      items.push(text.slice(start, index).trim());
      start = index + 1;
      if (mark !== ",") break;
    }
  }
  return items.filter((item) => item !== "");
}
