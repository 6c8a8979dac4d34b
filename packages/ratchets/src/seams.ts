// Module mocks. Each is a belief about a module that no test checks.
import type { Finding, Inspector, Ratchet, TreeReader } from "@checkrein/contracts";
import { isArmed } from "./core/arming.js";
import { newOccurrences, type Occurrence } from "./match.js";
import { occurrenceRatchet } from "./occurrences/ratchet.js";
import type { Hatch } from "./proof/languages/language.js";
import { OWN_SPECIFIER, moduleLoadedBy, moduleName, parseSource, sourcesOf, type Source } from "./sources.js";
import { findAll, firstName, holds, keyOf, kid, lineAt, namesOf, pathOf, stringOf, type Node } from "./syntax.js";

const MODULE_MOCK = /^((vi|vitest|jest)\.(mock|doMock|unstable_mockModule|setMock)|(\w+\.)?mock\.module)$/;
const KEEPS_REAL_MODULE = /^(importActual|requireActual|importOriginal|spy)$/;

interface Seam extends Occurrence {
  source: Source;
  node: Node;
  specifier: string;
  /** For a mock that keeps the real module, the exports that it replaces. */
  replaced?: string[];
}

const MOCKED = {
  version: 1,
  harm: "Nothing here checks that the real module behaves like the mock.",
  fix: "Remove the mock, and test against the real module.",
};

const recorded = occurrenceRatchet({
  name: "seams",
  summary: "module mocks in tests",
  noun: "module mock",
  categories: { "seam.first_party": MOCKED, "seam.third_party": MOCKED },
  reads: (path, { change }) => /\.([cm]?[jt]s|[jt]sx)$/.test(path) && change.roleOf(path).startsWith("test"),
  promptsArming: () => true,
  async find({ path, text }, tree) {
    if (!/\b(mock|doMock|unstable_mockModule|setMock)\b/.test(text)) return [];
    const source = await parseSource({ path, role: "test" }, text);
    if (!source) return undefined;
    const hatches: Hatch[] = [];
    for (const { specifier, scope, node, replaced } of seamsIn(source)) {
      if (replaced) continue;
      const category = (await isFirstParty(specifier, tree)) ? "seam.first_party" : "seam.third_party";
      hatches.push({
        category,
        scope,
        tokens: scope,
        start: node.start,
        end: node.end,
        label: `"${specifier}" is mocked`,
      });
    }
    return hatches;
  },
});

/**
 * As an inspector it needs no baseline, and is red for a new mock of the code under test. As a ratchet it is red for
 * every mock that its baseline does not hold.
 */
export const seamsRatchet: Inspector & Ratchet = {
  ...recorded,
  async inspect(change, { config }) {
    const { before, after } = await sourcesOf(change);
    const findings = new Map<string, Finding>();
    for (const seam of newOccurrences(before.flatMap(seamsIn), after.flatMap(seamsIn))) {
      const { source, specifier, node } = seam;
      const isOwn = await isFirstParty(specifier, change.current);
      const hidesUnit =
        isOwn &&
        isCalledByTests(
          seam,
          before.find(({ path }) => path === source.path),
        );
      if (!hidesUnit && (seam.replaced || (await isArmed(recorded, change.base)))) continue;
      const isRed = hidesUnit || config.strict;
      const id = `seam:${source.path}:${specifier}`;
      findings.set(id, {
        id,
        category: isOwn ? "seam.first_party" : "seam.third_party",
        status: isRed ? "red" : "note",
        file: source.path,
        line: lineAt(source.text, node.start),
        message: hidesUnit
          ? `"${specifier}" is now mocked, so the tests here that called it no longer run the real code.`
          : `"${specifier}" is now mocked, so nothing here checks that the real module behaves like the mock.`,
        ...(isRed && { fix: MOCKED.fix }),
      });
    }
    return [...findings.values()];
  },
};

function seamsIn(source: Source): Seam[] {
  if (!source.isTestCode || source.language.name !== "javascript") return [];
  return findAll(source.root, (node) => node.kind === "call" && MODULE_MOCK.test(pathOf(node))).flatMap((node) => {
    const specifier = stringOf(kid(node, 1)) ?? moduleLoadedBy(kid(node, 1));
    if (specifier === undefined) return [];
    const factory = kid(node, 2);
    const isPartial =
      namesOf(factory).some((name) => KEEPS_REAL_MODULE.test(name)) ||
      (factory.kind === "function" && kid(factory, 0).kids.length > 0);
    const replaced = isPartial ? findAll(factory, ({ kind }) => kind === "pair").map(keyOf) : undefined;
    const name = OWN_SPECIFIER.test(specifier) ? moduleName(specifier) : specifier;
    return {
      category: isPartial ? "partial" : "whole",
      file: source.path,
      scope: name,
      tokens: name,
      source,
      node,
      specifier,
      replaced,
    };
  });
}

/** Also a package of the workspace, or an alias from a tsconfig. */
async function isFirstParty(specifier: string, current: Pick<TreeReader, "read" | "search">): Promise<boolean> {
  if (OWN_SPECIFIER.test(specifier)) return true;
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
  const mentions = await current.search(`"${specifier.split("/")[0] ?? name}`);
  for (const path of mentions.filter((each) => /(^|\/)(package|[jt]sconfig[\w.-]*)\.json$/.test(each))) {
    const text = (await current.read(path)) ?? "";
    if (path.endsWith("package.json")) {
      if (/"name"\s*:\s*"([^"]*)"/.exec(text)?.[1] === name) return true;
    } else {
      const aliases = [...(text.split('"paths"')[1] ?? "").matchAll(/"([^"*]+)(\*?)"\s*:\s*\[/g)];
      if (aliases.some(([, alias = "", star]) => (star ? specifier.startsWith(alias) : specifier === alias)))
        return true;
    }
  }
  return false;
}

function isCalledByTests({ specifier, replaced }: Seam, old: Source | undefined): boolean {
  const withoutExtension = (module: string): string => module.replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, "");
  const callsModule = (node: Node): boolean => {
    const path =
      node.kind === "call" || node.text === "JSXOpeningElement"
        ? pathOf(node.kind === "call" ? node : (node.kids.find(({ kind }) => kind === "name") ?? node))
        : "";
    const imported = old?.imports.get(firstName(path));
    if (!imported || withoutExtension(imported.module) !== withoutExtension(specifier)) return false;
    return !replaced || replaced.includes(imported.name === "*" ? (path.split(".")[1] ?? "default") : imported.name);
  };
  return !!old?.tests.some(({ run }) => holds(run, callsModule));
}
