// Top-level declarations in the languages for which a hook has no parser, from text with no comments or strings.
import path from "node:path";
import type { DeclarationKind } from "@checkrein/contracts/workflow";
import type { Declaration } from "./outline.js";

interface Grammar {
  /** The first group of each is the name. Of two that find the same name in the same place, the first holds. */
  forms: Partial<Record<DeclarationKind, RegExp>>;
  /** Matches the end of the text before a bracket whose inside still counts as the top level. */
  opensGroup?: RegExp;
  /** Given its line up to the name, and the name. */
  isExported: (lead: string, name: string) => boolean;
}

const unlessPrivate = (lead: string): boolean => !/\b(file)?private\b/.test(lead);

const GRAMMARS: Readonly<Record<string, Grammar>> = {
  ".py": {
    forms: {
      interface: /^class\s+(\w+)(?:\[[^\]]*\])?\s*\([^)]*\b(?:Protocol|ABC|ABCMeta)\b/dgm,
      record: /^class\s+(\w+)(?:\[[^\]]*\])?\s*\([^)]*\b(?:TypedDict|NamedTuple)\b/dgm,
      type: /^(?:type +(?=\w+ *[=[])|(?=\w+ *: *(?:\w+\.)?TypeAlias\b))(\w+)/dgm,
      class: /^class\s+(\w+)/dgm,
      function: /^(?:async +)?def\s+(\w+)/dgm,
    },
    isExported: (_, name) => !name.startsWith("_"),
  },
  ".go": {
    forms: {
      interface: /^[ \t]*(?:type +)?(\w+)(?:\[[^\]\n]*\])? +interface *\{/dgm,
      class: /^[ \t]*(?:type +)?(\w+)(?:\[[^\]\n]*\])? +struct *\{/dgm,
      function: /^func +(\w+)/dgm,
    },
    opensGroup: /\btype *$/,
    isExported: (_, name) => /^[A-Z]/.test(name),
  },
  ".rs": {
    forms: {
      interface: /\btrait\s+(\w+)/dg,
      type: /\btype\s+(\w+)/dg,
      enum: /\benum\s+(\w+)/dg,
      class: /\bstruct\s+(\w+)/dg,
      function: /\bfn\s+(\w+)/dg,
    },
    isExported: (lead) => /\bpub\b/.test(lead),
  },
  ".java": {
    forms: {
      interface: /(?<![@.])\binterface\s+(\w+)/dg,
      record: /\brecord\s+(\w+)\s*[(<]/dg,
      enum: /\benum\s+(\w+)/dg,
      class: /\bclass\s+(\w+)/dg,
    },
    isExported: (lead) => /\bpublic\b/.test(lead),
  },
  ".kt": {
    forms: {
      interface: /\binterface\s+(\w+)/dg,
      type: /\btypealias\s+(\w+)/dg,
      record: /\bdata\s+class\s+(\w+)/dg,
      enum: /\benum\s+class\s+(\w+)/dg,
      class: /(?<!::)\b(?:class|object) +(\w+)/dg,
      function: /\bfun\s+(?:<[^>]*>\s*)?(\w+)\s*\(/dg,
    },
    isExported: unlessPrivate,
  },
  ".php": {
    forms: {
      interface: /^(?:<\?php)?[ \t]*interface\s+(\w+)/dgm,
      enum: /^[ \t]*enum\s+(\w+)/dgm,
      class: /^[ \t]*(?:(?:final|abstract|readonly) +)*(?:class|trait)\s+(\w+)/dgm,
      function: /^[ \t]*function\s+&?(\w+)/dgm,
    },
    opensGroup: /\bnamespace[\w\s\\]*$/,
    isExported: () => true,
  },
  ".swift": {
    forms: {
      interface: /\bprotocol\s+(\w+)/dg,
      type: /\btypealias\s+(\w+)/dg,
      enum: /\benum\s+(\w+)/dg,
      class: /\b(?:class|struct|actor)\s+(\w+)/dg,
      function: /\bfunc\s+(\w+)/dg,
    },
    isExported: unlessPrivate,
  },
};

const LONGEST_GROUP_HEAD = 200;

export function declarationsIn(file: string, code: string): Declaration[] {
  const grammar = GRAMMARS[path.posix.extname(file)];
  if (!grammar) return [];
  const isNested = nestingOf(code, grammar);
  const found = new Map<number, Declaration>();
  for (const [kind, form] of Object.entries(grammar.forms) as [DeclarationKind, RegExp][]) {
    for (const { 1: name = "", indices } of code.matchAll(form)) {
      const [at = 0] = indices?.[1] ?? [];
      if (isNested[at] || found.has(at)) continue;
      const lead = code.slice(code.lastIndexOf("\n", at) + 1, at);
      found.set(at, { kind, name, at, isExported: grammar.isExported(lead, name) });
    }
  }
  return [...found.values()].sort((a, b) => a.at - b.at);
}

/** For each offset, 1 if it is inside brackets. */
function nestingOf(code: string, { opensGroup }: Grammar): Uint8Array {
  const isNested = new Uint8Array(code.length);
  let depth = 0;
  let start = 0;
  for (const { 0: bracket, index } of code.matchAll(/[(){}]/g)) {
    if (bracket === ")" || bracket === "}") {
      if (depth === 1) isNested.fill(1, start, index);
      depth = Math.max(0, depth - 1);
    } else if (depth > 0) depth++;
    else if (!opensGroup?.test(code.slice(Math.max(0, index - LONGEST_GROUP_HEAD), index))) [depth, start] = [1, index];
  }
  return depth > 0 ? isNested.fill(1, start) : isNested;
}
