import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";
import { readTypes } from "./declarations.js";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const ENTRIES = fs
  .readdirSync(fileURLToPath(new URL("../../src/exports", import.meta.url)))
  .map((file) => path.basename(file, ".ts"));

// `pnpm test:api -u` writes the page anew.
it("keeps docs/reference/api.md in step with the published types", async () => {
  const fileOf = (entry: string) => path.join(DIST, `${entry}.d.ts`);
  const { checker, exportsOf } = readTypes(ENTRIES.map(fileOf));

  const describe = ({ symbol, ...exported }: { symbol: ts.Symbol; name: string }) => {
    const [declaration] = symbol.declarations ?? [];
    const parameters = declaration && ts.isFunctionDeclaration(declaration) ? declaration.parameters : undefined;
    const names = parameters?.map(
      ({ name, questionToken }) => (ts.isIdentifier(name) ? name.text : "options") + (questionToken ? "?" : ""),
    );
    const head =
      symbol.flags & ts.SymbolFlags.Value
        ? `${exported.name}${names ? `(${names.join(", ")})` : ""}`
        : `type ${exported.name}`;
    const doc = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
    return { isType: head.startsWith("type "), line: `- \`${head}\`${doc && `: ${doc}`}` };
  };
  const sections = ["index", ...ENTRIES.filter((entry) => entry !== "index")].map((entry) => {
    const items = exportsOf(fileOf(entry)).map(describe);
    expect(items.length, entry).toBeGreaterThan(0);
    items.sort((a, b) => Number(a.isType) - Number(b.isType) || a.line.localeCompare(b.line, "en"));
    return `## \`checkrein${entry === "index" ? "" : `/${entry}`}\`\n\n${items.map(({ line }) => line).join("\n")}\n`;
  });

  const intro =
    "# API reference\n\nGenerated from the published types, which have the full signatures. Start with [the library](../library.md).\n";
  await expect([intro, ...sections].join("\n")).toMatchFileSnapshot("../../../../docs/reference/api.md");
});
