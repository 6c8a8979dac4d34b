// Telling a function that was never written from one that refuses on purpose.
import type { Language, Source } from "@checkrein/workspace";

const THROWS: Partial<Record<Language, RegExp>> = {
  javascript: /\bthrow\b/g,
  python: /\braise\b|\bassert False\b/g,
  rust: /\b(todo|unimplemented|panic)!/g,
  go: /\bpanic\(|\breturn\b(?=.*\b(errors\.New|fmt\.Errorf)\()/g,
  jvm: /\bthrow\b|\bTODO\(|\bfatalError\(/g,
  c: /\bthrow\b/g,
  php: /\bthrow\b/g,
  ruby: /\b(raise|fail)\b/g,
};

const SAYS_UNWRITTEN =
  /not[ _-]?(yet[ _-]?)?implemented|unimplemented|implement me|["'`](todo|stub)(["'`:]| implement)/i;
/** Wherever these stand, their author meant to come back. */
const SAYS_TO_DO = /^(todo!|TODO\()|^(throw|raise|panic)[^"'`]*["'`](TODO|FIXME)(["'`:]| implement)/;
const EXCUSE = /\b(TODO|FIXME)\b|\b[Nn]ot (yet )?implemented\b/g;
/** What is written only so that a function compiles. */
const FILLER = /^(pass|\.\.\.|(return\b)?\s*(-?[01](\.0)?|null|undefined|None|nil|[Ff]alse|[Tt]rue|\[\]|\{\})?;?)$/;
const LONGEST_STUB = 2000;
const FUNCTION_HEADER = /\b(def|fn|fun|func|function) +[\w(]|^\s*(export )?const \w+\b.*=>/;
const SAYS_ABSTRACT = /subclass|overrid|abstract|derived|must (be )?implement/i;
const BRANCH = /^\W*(if|else|elif|elsif|unless|case|default|switch|match|when|catch|except|rescue|guard)\b/;
const ABSTRACT_CLASS =
  /\babstract\b|\bclass (Base|Abstract)|\bclass \w+(Base|Mixin|Interface)\b|\b(ABC|ABCMeta|Protocol)\b/;

/** Where a function's whole body is a "not implemented" error, or a comment that says as much. */
export function findStubs(source: Source, language: Language): number[] {
  const { text, code, comments } = source;
  const pattern = THROWS[language];
  if (!pattern) return [];
  const inlineTests = language === "rust" ? code.search(/#\[cfg\(test\)\]\s*mod \w+\s*\{/) : -1;

  const offsetsIn = (part: string, wanted: RegExp): number[] =>
    Array.from(part.matchAll(wanted), ({ index }) => index).filter((at) => inlineTests < 0 || at < inlineTests);

  const errors = offsetsIn(code, pattern).filter((at) => {
    const statement = /^(?:.*\(\n)?.*/.exec(text.slice(at, at + 300))?.[0] ?? "";
    if (SAYS_TO_DO.test(statement)) return true;
    const withoutComment = statement.replace(/\s(\/\/|#).*/, "");
    return SAYS_UNWRITTEN.test(withoutComment) && !SAYS_ABSTRACT.test(statement) && !!headerBefore(code, at, language);
  });
  return [...errors, ...offsetsIn(comments, EXCUSE).filter((at) => isInEmptyFunction(source, at, language))];
}

function isInEmptyFunction({ text, code, comments }: Source, at: number, language: Language): boolean {
  const start = text.lastIndexOf("\n", at) + 1;
  const header = headerBefore(code, start, language);
  if (!header || !FUNCTION_HEADER.test(header) || indentOf(text.slice(start, at + 1)) <= indentOf(header)) return false;
  const isComment = (offset: number): boolean => /\S/.test(comments.charAt(start + offset));
  const rest = text
    .slice(start, start + LONGEST_STUB)
    .replace(/\S/g, (own, offset: number) => (isComment(offset) ? " " : own));
  const lines = rest.split("\n");
  const end = lines.findIndex((line) => line.trim() !== "" && indentOf(line) <= indentOf(header));
  if (end < 0 && start + LONGEST_STUB < text.length) return false;
  return FILLER.test((end < 0 ? lines : lines.slice(0, end)).join("\n").trim());
}

/** The header of the function whose body starts at an offset, unless that function is left for subclasses to write. */
function headerBefore(code: string, at: number, language: Language): string | undefined {
  const lines = code.slice(0, at).trimEnd().split("\n");
  const last = lines.at(-1) ?? "";
  const opensBody = language === "ruby" ? /^\s*def\b/.test(last) : /[{:=]$/.test(last);
  if (!opensBody) return undefined;

  // A header over several lines ends in a line that starts with its closing bracket.
  const isHeader = (line: string): boolean =>
    indentOf(line) === indentOf(last) && /^\s*[\w}]/.test(line) && !/^\s*(where|\}\)).*$/.test(line);
  const headerAt = lines.findLastIndex(isHeader);
  const header = lines[headerAt] ?? last;
  if (BRANCH.test(header) || (language === "rust" && !/\bfn\b/.test(header))) return undefined;

  const owner =
    lines.slice(0, headerAt).findLast((line) => line.trim() !== "" && indentOf(line) < indentOf(header)) ?? "";
  const decorators = lines.slice(Math.max(0, headerAt - 3), headerAt).join("\n");
  const isAbstract =
    /@(abc\.)?abstract|@(functools\.)?singledispatch|@(typing\.)?overload/.test(decorators) ||
    ABSTRACT_CLASS.test(owner) ||
    isInherited(code, owner);
  return isAbstract ? undefined : header;
}

/** A class that others extend leaves methods for them to write. */
function isInherited(code: string, classHeader: string): boolean {
  const name = /\bclass (\w+)/.exec(classHeader)?.[1];
  return name !== undefined && new RegExp(String.raw`\bclass \w+.*(\(|, |extends |< |: )${name}\b`).test(code);
}

function indentOf(line: string): number {
  return line.search(/\S/);
}
