// Telling a function that was never written from one that refuses on purpose.
import type { Language, Source } from "./languages.js";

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
const SAYS_ABSTRACT = /subclass|overrid|abstract|derived|must (be )?implement/i;
const BRANCH = /^\W*(if|else|elif|elsif|unless|case|default|switch|match|when|catch|except|rescue|guard)\b/;
const ABSTRACT_CLASS =
  /\babstract\b|\bclass (Base|Abstract)|\bclass \w+(Base|Mixin|Interface)\b|\b(ABC|ABCMeta|Protocol)\b/;

/** Where a function's whole body is a "not implemented" error. */
export function findStubs(source: Source, language: Language): number[] {
  const { text, code } = source;
  const pattern = THROWS[language];
  if (!pattern) return [];
  const inlineTests = language === "rust" ? code.search(/#\[cfg\(test\)\]\s*mod \w+\s*\{/) : -1;

  return Array.from(code.matchAll(pattern), ({ index }) => index).filter((at) => {
    if (inlineTests >= 0 && at > inlineTests) return false;
    const statement = /^(?:.*\(\n)?.*/.exec(text.slice(at, at + 300))?.[0] ?? "";
    if (/^(todo!|TODO\()/.test(statement)) return true;
    const withoutComment = statement.replace(/\s(\/\/|#).*/, "");
    return SAYS_UNWRITTEN.test(withoutComment) && !SAYS_ABSTRACT.test(statement) && isWholeBody(code, at, language);
  });
}

function isWholeBody(code: string, at: number, language: Language): boolean {
  const lines = code.slice(0, at).trimEnd().split("\n");
  const last = lines.at(-1) ?? "";
  const opensBody = language === "ruby" ? /^\s*def\b/.test(last) : /[{:=]$/.test(last);
  if (!opensBody) return false;

  // A header over several lines ends in a line that starts with its closing bracket.
  const isHeader = (line: string): boolean =>
    indentOf(line) === indentOf(last) && /^\s*[\w}]/.test(line) && !/^\s*(where|\}\)).*$/.test(line);
  const headerAt = lines.findLastIndex(isHeader);
  const header = lines[headerAt] ?? last;
  if (BRANCH.test(header) || (language === "rust" && !/\bfn\b/.test(header))) return false;

  const owner =
    lines.slice(0, headerAt).findLast((line) => line.trim() !== "" && indentOf(line) < indentOf(header)) ?? "";
  const decorators = lines.slice(Math.max(0, headerAt - 3), headerAt).join("\n");
  return (
    !/@(abc\.)?abstract|@(functools\.)?singledispatch/.test(decorators) &&
    !ABSTRACT_CLASS.test(owner) &&
    !isInherited(code, owner)
  );
}

/** A class that others extend leaves methods for them to write. */
function isInherited(code: string, classHeader: string): boolean {
  const name = /\bclass (\w+)/.exec(classHeader)?.[1];
  return name !== undefined && new RegExp(String.raw`\bclass \w+.*(\(|, |extends |< |: )${name}\b`).test(code);
}

function indentOf(line: string): number {
  return line.search(/\S/);
}
