import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { CHECKOUT, PUBLIC_PACKAGES, entriesOf } from "../packages.js";
import { compare, plain, readTypes } from "./declarations.js";

const REPORTS = path.join(CHECKOUT, "fixtures/api");
const HOW_TO_ACCEPT =
  "The public API has changed. If that is meant, and programs written against the last release still work, " +
  "run `pnpm test:api -u` and commit the report with a changeset";

type Package = (typeof PUBLIC_PACKAGES)[number];

const types = readTypes(PUBLIC_PACKAGES.flatMap(entriesOf).map((entry) => entry.types));
const fileNameOf = ({ name }: Package) => `${path.basename(name)}.txt`;

function declarationsOf(member: Package) {
  const symbols = entriesOf(member).flatMap((entry) => types.exportsOf(entry.types).map(({ symbol }) => symbol));
  return types.declarationsOf(symbols, member.folder);
}

function reportOf(member: Package) {
  const entries = entriesOf(member).map(({ specifier, types: file }) => {
    const names = types.exportsOf(file).map(({ name, symbol, isValue }) => {
      // A namespace's own name is its file's path, which differs from one checkout to the next.
      const isNamespace = symbol.name.startsWith('"');
      const renamed = isNamespace || plain(symbol.name) === name ? name : `${plain(symbol.name)} as ${name}`;
      return isValue ? renamed : `type ${renamed}`;
    });
    return [`entry ${specifier}`, ...names.sort(compare)].join("\n  ");
  });
  const files = Object.entries(member.exports)
    .filter(([, target]) => typeof target === "string")
    .map(([subpath]) => `file ${member.name}${subpath.slice(1)}`);
  const { imports, declarations } = declarationsOf(member);
  // The CLI's types hold copies of the libraries', which their own reports have.
  const libraries = member.name === "checkrein" ? PUBLIC_PACKAGES.filter((other) => other !== member) : [];
  const elsewhere = new Set(libraries.flatMap((library) => declarationsOf(library).declarations));
  const own = [...new Set(declarations)].filter((text) => !elsewhere.has(text));
  const parts = [...entries.sort(compare), ...files.sort(compare), imports.join("\n"), ...own];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

describe.each(PUBLIC_PACKAGES)("$name", (member) => {
  it("has the API of its report", async () => {
    await expect(reportOf(member), HOW_TO_ACCEPT).toMatchFileSnapshot(path.join(REPORTS, fileNameOf(member)));
  });

  it("exports the values that its types promise, and no others", async () => {
    for (const { specifier, types: file, code } of entriesOf(member)) {
      const promised = types.exportsOf(file).flatMap(({ name, isValue }) => (isValue ? name : []));
      expect(Object.keys(await import(pathToFileURL(code).href)).sort(), specifier).toEqual(promised.sort());
    }
  });
});

it("has dropped no package that has a report", () => {
  expect(PUBLIC_PACKAGES.map(fileNameOf)).toEqual(expect.arrayContaining(fs.readdirSync(REPORTS)));
});
