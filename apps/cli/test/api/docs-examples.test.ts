// Type-checks the manual's TypeScript against the built package's declarations.
import path from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { linkPackages } from "../docs/link-packages.js";
import { CHECKOUT, readManual } from "../docs/pages.js";
import { scratch } from "../harness.js";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  typeRoots: [path.join(CHECKOUT, "node_modules/@types")],
  types: ["node"],
};

it("finds no type error in any example", () => {
  const examples = readManual()
    .flatMap(({ blocks }) => blocks)
    .filter(({ language }) => language === "ts");
  const files = Object.fromEntries(examples.map(({ place, text }) => [`${place.replace(":", "-")}.mts`, text]));
  const project = scratch({ git: "none", files });
  linkPackages(project.folder);

  const names = Object.keys(files).map((name) => path.join(project.root, name));
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(names, OPTIONS));
  expect(names.length).toBeGreaterThan(10);
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost(OPTIONS))).toBe("");
});
