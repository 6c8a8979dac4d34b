import { parseConfig } from "@checkrein/contracts/config";
import { describe, expect, it } from "vitest";
import { testsRatchet } from "../src/index.js";
import { apply, changeOf, remove, write, type Step } from "./projects.js";

const [PRICE, UNIT, INT, E2E] = ["test/price.test.js", "src/a.test.ts", "int/b.test.ts", "e2e/c.spec.ts"];
const tests = [UNIT, INT, E2E].map((file) => write(file, 'it("runs", () => expect(1).toBe(1));'));
const vitest = (settings: string) => write("vitest.config.ts", `export default { test: { ${settings} } };`);
const playwright = (settings: string) => write("playwright.config.ts", `export default defineConfig({ ${settings} });`);
const scripts = (all: object) => write("package.json", JSON.stringify({ scripts: all }));
const projects = (...list: string[]) =>
  `projects: [${list.map((one) => (one.startsWith('"') ? one : `{ test: { ${one} } }`)).join(", ")}]`;

async function findings(before: Step[], after: Step[]) {
  const found = await testsRatchet.inspect(changeOf(after, apply([...tests, ...before])), {
    config: parseConfig(undefined),
  });
  return found.map(({ status, message }) => `${status} ${message}`);
}

const leftOut = (setting: string, files: string) => `red \`${setting}\` now leaves out the tests in ${files}.`;
const [ONLY_SRC, ONLY_INT] = ['include: ["src/**/*.test.ts"]', 'include: ["int/**"]'];
const ALL_BUT_INT = 'include: ["**/*.test.ts"], exclude: ["int/**"]';

describe("a runner's settings are judged together", () => {
  it.each([
    [ONLY_SRC, projects(ONLY_SRC)],
    [projects(ONLY_SRC, ONLY_INT), 'include: ["{src,int}/**"]'],
    ['exclude: ["e2e/**"]', `exclude: ["e2e/**"], ${projects('include: ["{src,test}/**"]', ONLY_INT)}`],
    [projects('include: ["**/*.test.ts"]'), projects(ALL_BUT_INT, ONLY_INT)],
    [projects(ONLY_SRC, ONLY_INT), projects('name: "all"', ONLY_INT)],
    ["", projects('name: "all"', ONLY_INT)],
    [ONLY_SRC, `${ONLY_SRC}, exclude: ["e2e/**"]`],
    [ONLY_SRC, 'dir: "src", include: ["*.test.ts"]'],
    ['include: ["**/*.test.ts", "!int/**"]', ALL_BUT_INT],
    ["include: shared", ONLY_SRC],
    ['root: path.join(here, "src")', 'root: "src"'],
    [ONLY_SRC, `${ONLY_SRC}, projects: [{ extends: true, test: { ${ONLY_INT} } }]`],
    [ONLY_SRC, "include: shared"],
    ["", 'exclude: [...configDefaults.exclude, "dist/**"]'],
    ["", 'root: "../.."'],
    ["", 'coverage: { root: "src" }, typecheck: { include: ["src/**"] }, benchmark: { include: ["src/**"] }'],
    ["", `exclude: ["int/**"], projects: [{ extends: true }, { extends: false, test: { ${ONLY_INT} } }]`],
  ])("so nothing is lost from { %s } to { %s }", async (before, after) => {
    expect(await findings([vitest(before)], [vitest(after)])).toEqual([]);
  });

  it.each([
    [projects(ALL_BUT_INT, ONLY_INT), projects(ALL_BUT_INT), [leftOut("projects", INT)]],
    ['include: ["**/*.test.ts"]', 'include: ["**/*.test.ts", "!int/**"]', [leftOut("test.include", INT)]],
    [projects('include: ["**/*.ts"]'), projects('include: ["**/*.ts", "!int/**"]'), [leftOut("projects", INT)]],
    [
      projects('include: ["**/*.test.ts"]', '"vitest.browser.config.ts"'),
      projects(ONLY_SRC, '"vitest.browser.config.ts"'),
      [leftOut("projects", INT)],
    ],
    [projects('name: "a"'), `exclude: ["int/**"], ${projects('name: "a"')}`, [leftOut("test.exclude", INT)]],
    [projects("root: here"), projects('root: here, exclude: ["int/**"]'), [leftOut("projects", INT)]],
    ["include: shared", 'include: shared, exclude: ["int/**"]', [leftOut("test.exclude", INT)]],
    ['include: ["**/*.test.ts"]', 'include: ["**/*.test.ts"], dir: "src"', [leftOut("test.dir", INT)]],
    ['dir: "int"', 'dir: "../nothing"', [leftOut("test.dir", INT)]],
    ['include: ["{src,int}/**"]', projects(ONLY_SRC), [leftOut("projects", INT)]],
    [
      'include: ["**/*.ts"]',
      'include: ["**/*.test.ts"], exclude: ["int/**"]',
      [leftOut("test.include", E2E), leftOut("test.exclude", INT)],
    ],
  ])("so a loss shows from { %s } to { %s }", async (before, after, expected) => {
    expect((await findings([vitest(before)], [vitest(after)])).sort()).toEqual(expected.sort());
  });

  it("also if their paths start at the repository's root", async () => {
    const config = (glob: string) =>
      write("int/vitest.config.ts", `export default { test: { include: ["${glob}"] } };`);
    expect(await findings([], [config("**/int/**/*.ts")])).toEqual([]);
    expect(await findings([], [config("**/int/new/*.ts")])).toEqual([leftOut("test.include", "b.test.ts")]);
  });

  it("but each runner of a manifest by itself", async () => {
    const manifest = (glob: string) =>
      write("package.json", JSON.stringify({ mocha: { spec: "int/**" }, jest: { testMatch: [glob] } }));
    expect(await findings([manifest("**/src/**")], [manifest("**/new/**")])).toEqual([leftOut("jest.testMatch", UNIT)]);
  });

  it("in Playwright too", async () => {
    const before = [playwright('testDir: "./e2e", projects: [{ name: "a" }]')];
    const setUp = 'testDir: "./e2e", projects: [{ name: "setup", testMatch: /.*\\.setup\\.ts/ }, { name: "a", use }]';
    expect(await findings(before, [playwright(setUp)])).toEqual([]);
    const ignoring = 'testDir: "./e2e", projects: [{ name: "a", testIgnore: /c\\.spec/ }]';
    expect(await findings(before, [playwright(ignoring)])).toEqual([leftOut("projects", E2E)]);
  });
});

describe("settings that move to a new file", () => {
  const JEST = { rootDir: "src", coverageThreshold: { global: { lines: 90 } } };
  const jest = (settings: object) => write("jest.config.js", `module.exports = ${JSON.stringify(settings)};`);
  const vite = (settings: string) => write("vite.config.js", `export default { base: "/", ${settings} };`);
  const manifest = write("package.json", JSON.stringify({ jest: JEST }));

  it("lose nothing by that", async () => {
    expect(await findings([manifest], [scripts({}), jest(JEST)])).toEqual([]);
    expect(await findings([vite(`test: { ${ONLY_SRC} }`)], [vite(""), vitest(ONLY_SRC)])).toEqual([]);
    expect(await findings([vite(`test: { ${ONLY_SRC} }`)], [remove("vite.config.js"), vitest(ONLY_SRC)])).toEqual([]);
  });

  it("are compared with what they were", async () => {
    expect(await findings([manifest], [scripts({}), jest({ rootDir: "src" })])).toEqual([
      expect.stringContaining("went from 90 to nothing"),
    ]);
    const old = write("playwright.config.js", 'export default { testDir: "e2e" };');
    const after = [remove("playwright.config.js"), playwright('testDir: "e2e", testIgnore: "c.spec.ts"')];
    expect(await findings([old], after)).toEqual([leftOut("testIgnore", E2E)]);
  });
});

describe("a second config file", () => {
  const second = write("vitest.int.config.ts", `export default { test: { ${ONLY_INT} } };`);
  const before = [scripts({ test: "vitest run" })];

  it("takes nothing from the first", async () => {
    const script = scripts({ test: "vitest run", "test:int": "vitest run -c vitest.int.config.ts" });
    expect(await findings(before, [second, script])).toEqual([]);
    expect(await findings(before, [playwright('testDir: "./e2e"')])).toEqual([]);
  });

  it("counts once an old script runs it instead", async () => {
    expect(await findings(before, [second, scripts({ test: "tsc && vitest run -c vitest.int.config.ts" })])).toEqual([
      leftOut("test.include", `${E2E} and 2 more`),
    ]);
  });

  it("does not count if that script runs both", async () => {
    const both = scripts({ test: "vitest run && vitest run -c vitest.int.config.ts" });
    expect(await findings(before, [second, both])).toEqual([]);
  });
});

describe("a folder on a runner's command line", () => {
  it.each([
    ["vitest run .", "vitest run src int e2e", PRICE],
    ["jest src int", "jest ./src/", INT],
    ["vitest src e2e", "vitest run src --coverage && echo tested", E2E],
  ])("leaves tests out, from `%s` to `%s`", async (before, after, files) => {
    expect(await findings([scripts({ test: before })], [scripts({ test: after })])).toEqual([leftOut("test", files)]);
  });

  it("is a note if the old run named none, since its config may have chosen the same", async () => {
    expect(await findings([scripts({ test: "mocha" })], [scripts({ test: "mocha test" })])).toEqual([
      leftOut("test", `${E2E} and 2 more`).replace("red", "note"),
    ]);
  });

  it.each([
    ["vitest run src int", "vitest run src && npm run test:int"],
    ["vitest run", "vitest run src int e2e test"],
    ["vitest run", "vitest run src test && vitest run int e2e"],
    ["vitest run src", "vitest run src int"],
    ["vitest run src/a.test.ts", "vitest run src"],
    ["vitest run", "vitest run --outputFile test > out.log"],
    ["vitest run", "vitest run src $MORE"],
    ["mocha 'src/**/*.ts'", "mocha --recursive src"],
    ["jest", "vitest run"],
    ["cd app && jest", "cd app && jest src"],
    ["pytest", "pytest tests"],
  ])("leaves none out, from `%s` to `%s`", async (before, after) => {
    expect(await findings([scripts({ test: before })], [scripts({ test: after })])).toEqual([]);
  });
});
