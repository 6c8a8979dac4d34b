import { regexOf, type CodePattern } from "@checkrein/contracts/workflow";
import { quoted } from "./line.js";
import type { CodeText } from "./outline/code-text.js";
import type { Spot } from "./outline/outline.js";

/** Where a file has any of the patterns. Each name says what is there, as in "calls `create`". */
export function matchesIn(source: CodeText, patterns: readonly CodePattern[]): Spot[] {
  return patterns.flatMap((pattern) => matchesOf(pattern, source)).sort((a, b) => a.at - b.at);
}

export function describePattern({ declares, calls, imports, directive, code }: CodePattern): string {
  const subjects = { declaration: declares, call: calls, import: imports, directive, code };
  const [subject, pattern = ""] = Object.entries(subjects).find(([, value]) => value !== undefined) ?? [];
  const [, plain] = /^\^([\w /@-]+)\$$/.exec(pattern) ?? [];
  return `${subject ?? "code"} ${plain === undefined ? `that matches ${quoted(pattern)}` : quoted(plain)}`;
}

function matchesOf(pattern: CodePattern, source: CodeText): Spot[] {
  const { declares, kinds, exported, calls, from, imports, directive, code } = pattern;
  const named = (verb: string, wanted: string, spots: readonly Spot[]): Spot[] => {
    const regex = regexOf(wanted);
    return spots
      .filter(({ name }) => regex.test(name))
      .map(({ name, at }) => ({ name: `${verb} ${quoted(name)}`, at }));
  };
  if (code !== undefined) {
    const { source: body, flags } = regexOf(code);
    const found = source.code.matchAll(new RegExp(body, `${flags}g`));
    return Array.from(found, ({ 0: text, index }) => ({ name: `has ${quoted(text)}`, at: index }));
  }
  const { outline } = source;
  if (declares !== undefined) {
    const fitting = outline.declarations.filter(
      ({ kind, isExported }) => (kinds?.includes(kind) ?? true) && (exported ?? isExported) === isExported,
    );
    return named("declares", declares, fitting);
  }
  if (calls !== undefined) {
    const module = from === undefined ? undefined : regexOf(from);
    const fitting = outline.calls.filter((call) => !module || (call.from !== undefined && module.test(call.from)));
    return named("calls", calls, fitting);
  }
  if (imports !== undefined) return named("imports", imports, outline.imports);
  return directive === undefined ? [] : named("has the directive", directive, outline.directives);
}
