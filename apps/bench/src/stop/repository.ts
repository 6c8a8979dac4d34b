import { createScratch, type Scratch } from "@checkrein/testkit";

const FILES_PER_FOLDER = 100;
const CHANGED_PAIRS = 5;

const sourcePath = (n: number): string => `src/${Math.floor(n / FILES_PER_FOLDER)}/unit${n}.ts`;
const testPath = (n: number): string => sourcePath(n).replace(".ts", ".test.ts");

function pair(n: number, edition: number): Record<string, string> {
  const cases = Array.from(
    { length: 20 + edition },
    (_, input) => `  it("adds ${input}", () => {\n    expect(unit${n}(${input})).toBe(${input + n});\n  });\n`,
  );
  return {
    [sourcePath(n)]:
      `export function unit${n}(input: number): number {\n  return input + ${n};\n}\n\nexport const EDITION = ${edition};\n`,
    [testPath(n)]:
      `import { describe, expect, it } from "vitest";\nimport { unit${n} } from "./unit${n}.js";\n\ndescribe("unit${n}", () => {\n${cases.join("\n")}});\n`,
  };
}

/** A committed TypeScript project, half sources and half tests, whose one check costs nothing. The cross-check is off. */
export function generateRepository(files: number): Scratch {
  const scratch = createScratch({
    git: "empty",
    files: { "checkrein.config.json": '{ "checks": { "test": "true" }, "tests": { "crossCheck": false } }' },
  });
  for (let n = 0; n < files / 2; n++) scratch.write(pair(n, 0));
  scratch.commit("Generate");
  return scratch;
}

/** Changes five sources, and adds tests to their five test files. Each edition differs from the one before. */
export function changeTenFiles(scratch: Scratch, edition: number): void {
  for (let n = 0; n < CHANGED_PAIRS; n++) scratch.write(pair(n * FILES_PER_FOLDER, edition));
}
