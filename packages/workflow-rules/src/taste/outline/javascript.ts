// The outline of JavaScript and TypeScript, from oxc's syntax tree.
import type { DeclarationKind } from "@checkrein/contracts/workflow";
import type * as Oxc from "oxc-parser";
import { emptyOutline, type Call, type Declaration, type Outline } from "./outline.js";

interface Script {
  text: string;
  lang: "ts" | "tsx";
}

type Statement = Oxc.Program["body"][number];
/** By its local name: what an import is called in its own module, and which that is. */
type Imported = Map<string, { name: string; from: string }>;

const KINDS: Partial<Record<string, DeclarationKind>> = {
  TSInterfaceDeclaration: "interface",
  TSTypeAliasDeclaration: "type",
  TSEnumDeclaration: "enum",
  ClassDeclaration: "class",
  FunctionDeclaration: "function",
};
const SCRIPT_BLOCK = /<!--[^]*?-->|(?<=^[ \t]*)(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/gm;
const FRONT_MATTER = /^(\s*---\r?\n)([^]*?)\n---/g;

/** A component file's markup is blanked, so that every offset stays as it is. */
export function scriptOf(file: string, text: string): Script {
  if (!/\.(vue|svelte|astro)$/.test(file)) return { text, lang: /\.[cm]?ts$/.test(file) ? "ts" : "tsx" };
  const script: Script = { text: "", lang: "ts" };
  for (const { 1: opening, 2: body, index } of text.matchAll(file.endsWith(".astro") ? FRONT_MATTER : SCRIPT_BLOCK)) {
    if (opening === undefined || body === undefined) continue;
    script.text = `${script.text.padEnd(index + opening.length - 1)}\n${body}`;
    if (/\blang=["']?[jt]sx/.test(opening)) script.lang = "tsx";
  }
  return script;
}

/** It is empty for a script that is too broken to parse. */
export function outlineScript({ text, lang }: Script): Outline {
  const { parseSync, Visitor } = loadParser();
  const { program } = parseSync(`script.${lang}`, text, { lang, sourceType: "module", preserveParens: false });
  const imported = importedNamesIn(program);
  const outline = { ...emptyOutline(), declarations: declarationsOf(program) };
  const addImport = ({ source }: { source: Oxc.Argument | null | undefined }): void => {
    if (source?.type === "Literal" && typeof source.value === "string") {
      outline.imports.push({ name: source.value, at: source.start });
    }
  };
  new Visitor({
    ImportDeclaration: addImport,
    ImportExpression: addImport,
    ExportNamedDeclaration: addImport,
    ExportAllDeclaration: addImport,
    CallExpression({ callee, arguments: [source] }) {
      const call = callOf(callee, imported);
      if (call) outline.calls.push(call);
      if (call?.name === "require") addImport({ source });
    },
  }).visit(program);
  for (const node of program.body) {
    if ("directive" in node && node.directive) outline.directives.push({ name: node.directive, at: node.start });
  }
  return outline;
}

/** Guards answer at once, so it cannot be imported. It has a native part, which most calls never need. */
function loadParser(): typeof Oxc {
  return process.getBuiltinModule("node:module").createRequire(import.meta.url)("oxc-parser") as typeof Oxc;
}

function importedNamesIn({ body }: Oxc.Program): Imported {
  const imported: Imported = new Map();
  for (const node of body) {
    if (node.type !== "ImportDeclaration") continue;
    for (const specifier of node.specifiers) {
      const own = specifier.type === "ImportSpecifier" ? specifier.imported : specifier.local;
      imported.set(specifier.local.name, { name: "name" in own ? own.name : own.value, from: node.source.value });
    }
  }
  return imported;
}

function callOf(callee: Oxc.Expression, imported: Imported): Call | undefined {
  const at = callee.start;
  if (callee.type === "Identifier") return { name: callee.name, ...imported.get(callee.name), at };
  if (callee.type !== "MemberExpression" || callee.computed) return undefined;
  const from = callee.object.type === "Identifier" ? imported.get(callee.object.name)?.from : undefined;
  return { name: callee.property.name, from, at };
}

function declarationsOf({ body }: Oxc.Program): Declaration[] {
  const exportedLater = new Set(body.flatMap(namesExportedBy));
  return body.flatMap((statement) => {
    const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
    const node = isExport ? statement.declaration : statement;
    return (node ? namesDeclaredBy(node) : []).map((one) => ({
      ...one,
      isExported: isExport || exportedLater.has(one.name),
    }));
  });
}

function namesExportedBy(node: Statement): string[] {
  if (node.type === "ExportDefaultDeclaration" && node.declaration.type === "Identifier")
    return [node.declaration.name];
  if (node.type !== "ExportNamedDeclaration" || node.source) return [];
  return node.specifiers.flatMap(({ local }) => ("name" in local ? local.name : []));
}

function namesDeclaredBy(node: Oxc.Node): Omit<Declaration, "isExported">[] {
  if (node.type === "VariableDeclaration") {
    return node.declarations.flatMap(({ id, init }) => {
      // What `require` gives is an import, and no new name.
      const isImport =
        init?.type === "CallExpression" && init.callee.type === "Identifier" && init.callee.name === "require";
      if (id.type !== "Identifier" || isImport) return [];
      const isFunction = init?.type === "ArrowFunctionExpression" || init?.type === "FunctionExpression";
      return { kind: isFunction ? "function" : "variable", name: id.name, at: id.start };
    });
  }
  const kind = KINDS[node.type];
  return kind && "id" in node && node.id?.type === "Identifier"
    ? [{ kind, name: node.id.name, at: node.id.start }]
    : [];
}
