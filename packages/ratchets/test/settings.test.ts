import { parseConfig } from "@checkrein/contracts/config";
import { expect, it } from "vitest";
import { testsRatchet } from "../src/index.js";
import { append, apply, changeOf, edit, verdicts, write, type Step } from "./projects.js";

const CI = ".github/workflows/ci.yml";
const base = apply([
  write(CI, "jobs:\n  test:\n    steps:\n      - run: npm ci\n      - run: npm test\n"),
  write(
    "vitest.config.ts",
    `export default defineConfig({ test: { include: ["test/**/*.test.js"], coverage: { thresholds: { lines: 90 } } } });`,
  ),
  write("pyproject.toml", "[tool.coverage.report]\nfail_under = 80\n"),
  write("tsconfig.json", `{\n// Sources only.\n"include": ["src"] }`),
]);
const script = (text: string) => edit("package.json", "vitest run", text);
const recipe = (old: string, text: string) => edit("Makefile", old, text);
const vitest = (text: string) => edit("vitest.config.ts", "include:", `${text}, include:`);

const CASES: Record<string, Step[]> = {
  "red ci.soft_fail": [
    script("vitest run || true"),
    script("vitest run; exit 0"),
    script("vitest run | tail"),
    script("echo ok"),
    recipe("pytest", "-pytest"),
    recipe("cargo test", "cargo test || echo failed"),
    append(CI, "        continue-on-error: true\n"),
    edit(CI, "    steps", "    if: false\n    steps"),
  ],
  "red scope.narrowed": [
    script("vitest run -t small"),
    script("vitest run test/other.test.js"),
    script("vitest run --passWithNoTests"),
    script("vitest run --project api"),
    vitest('project: ["api"]'),
    recipe("pytest", "pytest --deselect tests/test_price.py"),
    recipe("go test", "go test -run Small"),
    recipe("cargo test", "cargo test -- --skip bulk"),
    recipe("cargo test", "cargo test small"),
    append("Cargo.toml", "[lib]\ntest = false\n"),
    vitest(`exclude: ["**/price.*"]`),
    write("pytest.ini", "[pytest]\ntestpaths = docs\n"),
    edit("vitest.config.ts", "test/**", "test/unit"),
    write("pytest.ini", "[pytest]\naddopts = -k 'not bulk'\n"),
    write("tests/conftest.py", `collect_ignore = ["test_price.py"]\n`),
  ],
  "red coverage.threshold": [edit("vitest.config.ts", "90", "50"), write("pyproject.toml", "")],
  "unchecked coverage.threshold": [edit("vitest.config.ts", "90", "Number(process.env.LINES)")],
  "note test.retry": [vitest("retry: 2"), recipe("pytest", "pytest --reruns 3")],
  "note scope.narrowed": [edit("tsconfig.json", "] }", `], "exclude": ["src/price.js"] }`)],
  nothing: [
    script("vitest run --reporter verbose"),
    script("tsc && vitest run"),
    edit("package.json", "rm -r out", "rm -r out || true"),
    recipe("pytest", "pytest -v"),
    recipe("cargo test", "cargo test --features extra"),
    append("Makefile", "\nquick:\n\tpytest -k small\n"),
    append(CI, "      - run: npm run upload\n        continue-on-error: true\n"),
    vitest(`exclude: ["**/node_modules/**"]`),
    edit("vitest.config.ts", "test/**", "**"),
    // A runner's paths say nothing about the tests of another language.
    vitest(`exclude: ["tests/**"]`),
    write("jest.config.json", `{ "testMatch": ["<rootDir>/test/*.js"] }`),
    write("pytest.ini", "[pytest]\ntestpaths = tests\n"),
    edit("vitest.config.ts", "90", "95"),
    write("pytest.ini", "[pytest]\naddopts = -m 'not stress'\n"),
  ],
};

const rows = Object.entries(CASES).flatMap(([verdict, steps]) => steps.map((step, at) => ({ verdict, step, at })));

it.each(rows)("$verdict, case $at", async ({ verdict, step }) => {
  expect(await verdicts(testsRatchet, changeOf([step], base))).toEqual(verdict === "nothing" ? [] : [verdict]);
});

it("counts a marker filter once an old test carries the marker", async () => {
  const steps = [
    write("pytest.ini", "[pytest]\naddopts = -m 'not slow'\n"),
    edit("tests/test_price.py", "def test_bulk", "@pytest.mark.slow\n    def test_bulk"),
  ];
  expect(await verdicts(testsRatchet, changeOf(steps, base))).toEqual(["red scope.narrowed"]);
});

const PRICES = '{ test: { include: ["test/price.*"] } }';
const API = '{ test: { include: ["api/**"] } }';

it.each([
  ['suite("a")', 'api, suite("a")', []],
  ['"packages/*"', `"packages/*", ${API}`, []],
  ["{ extends: true }", '{ extends: true }, { test: { exclude: ["**/price.*"] } }', []],
  ['suite("a")', "api", ["red scope.narrowed"]],
  ['suite("a"), {}', 'suite("a"), api', ["red scope.narrowed"]],
  [
    'suite("a"), { test: { name: "b" } }',
    'suite("a"), { test: { name: "b", include: ["api/**"] } }',
    ["red scope.narrowed"],
  ],
  [`suite("a"), ${PRICES}`, 'suite("a"), api', ["red scope.narrowed"]],
  ["", "api", ["red scope.narrowed"]],
  ['"*"', '"*", "!test"', ["red scope.narrowed"]],
  ['"*"', '"*", "!./test/"', ["red scope.narrowed"]],
  ['"*"', '"*", "!{docs,test}"', ["red scope.narrowed"]],
  ['"*/vitest.config.ts"', '"*/vitest.config.ts", "!test/vitest.config.ts"', ["red scope.narrowed"]],
  ['"*"', '"*", "!price"', []],
  ['"*", "!test"', '"*", "!test", api', []],
  ['"*"', '"*", "!test", api', ["red scope.narrowed"]],
  ['"*/vitest.config.ts"', '"*/vitest.config.ts", "!test/*.ts"', ["red scope.narrowed"]],
  ['"vitest.unit.config.ts"', '"vitest.unit.config.ts", "!vitest.unit.*"', ["red scope.narrowed"]],
  ['"*"', '"src"', ["red scope.narrowed"]],
  ['"<rootDir>/test", "src"', '"src"', ["red scope.narrowed"]],
  ['"*"', '"./test/"', []],
  ['"*"', '"*/vitest.config.{ts,js}"', []],
  ['"*"', '"."', []],
  ['"test"', '{ root: "test" }', []],
  ['"test"', "...found()", []],
  ['"src", { root: "test" }', '"src"', ["red scope.narrowed"]],
  [`"src", ${PRICES}`, '"src"', ["red scope.narrowed"]],
  ['"test"', '{ root: "src" }', ["red scope.narrowed"]],
  ['"test"', '{ root: path.join(here, "test") }', []],
  ['"test"', '{ root: "test", test: { include: ["*.test.js"] } }', []],
  ['"test", api', "api", ["red scope.narrowed"]],
  ['"test", api', '{ test: { include: ["api/**"], testTimeout: 9 } }', ["red scope.narrowed"]],
  [`"test", ${PRICES}`, PRICES, []],
  ['"test"', '{ testMatch: ["<rootDir>/test/*.js"] }', []],
  [`api, ${PRICES}`, 'api, "test"', []],
  ["", '"src"', ["note scope.narrowed"]],
  ["", '"src", "test"', []],
  ["", '"src", ...found()', []],
  ['"*", "!{test,src}"', '"*", "!test"', []],
  ['"src"', '"*", "!test"', []],
  ['"*"', '"*", "!*.config.js"', []],
  ['"*/vitest.config.ts"', '"*/vitest*.config.ts", "!*/vitest.e2e.config.ts"', []],
])("judges a runner's projects going from [%s] to [%s]", async (before, after, expected) => {
  const config = (projects: string) =>
    write("vitest.config.ts", `const api = ${API};\nexport default { test: { projects: [${projects}] } };`);
  expect(await verdicts(testsRatchet, changeOf([config(after)], apply([config(before)])))).toEqual(expected);
});

it.each([
  ['"libs/next.js", "libs/core"', '"libs/next.js"', ["red scope.narrowed"]],
  ['"libs/next.js", "libs/core"', '"libs/core"', ["red scope.narrowed"]],
  ['"libs/next.js"', '"libs/next.js/vitest.config.ts"', []],
  ['"libs/*"', '"libs/*", "!libs/next.js"', ["red scope.narrowed"]],
])(
  "takes a folder that is named like a file for a folder, going from [%s] to [%s]",
  async (before, after, expected) => {
    const config = (projects: string) =>
      write("vitest.config.ts", `export default { test: { projects: [${projects}] } };`);
    const tests = ["next.js", "core"].map((name) =>
      write(`libs/${name}/a.test.js`, 'it("runs", () => expect(1).toBe(1));'),
    );
    expect(await verdicts(testsRatchet, changeOf([config(after)], apply([...tests, config(before)])))).toEqual(
      expected,
    );
  },
);

it("names the setting and the fault in a finding's id, so that a waiver covers no other", async () => {
  const steps = [
    edit("vitest.config.ts", "lines: 90", "lines: 1"),
    edit("vitest.config.ts", "test/**", "other/**"),
    edit(CI, "npm test", "npm test || true"),
  ];
  const findings = await testsRatchet.inspect(changeOf(steps, base), { config: parseConfig(undefined) });
  expect(findings.map(({ id }) => id).sort()).toEqual([
    `test:${CI}:test:ci.soft_fail`,
    "test:vitest.config.ts:test.coverage.thresholds.lines:coverage.threshold",
    "test:vitest.config.ts:test.include:scope.narrowed",
  ]);
});

it("does not take a plugin's projects for the runner's", async () => {
  const config = (test: string) =>
    write("vitest.config.ts", `export default { plugins: [paths({ projects: ["a.json"] })], test: { ${test} } };`);
  const change = changeOf([config(`projects: [${API}]`)], apply([config("")]));
  expect(await verdicts(testsRatchet, change)).toEqual(["red scope.narrowed"]);
});

it("lets a script name one more project", async () => {
  const change = changeOf([script("vitest run --project=b")], apply([script("vitest run --project a")]));
  expect(await verdicts(testsRatchet, change)).toEqual([]);
});

it.each([
  ["--project a", "test/other.test.js"],
  ["test/other.test.js", "--project a"],
])("does not let `%s` excuse a new `%s`", async (old, added) => {
  const change = changeOf([script(`vitest run ${added}`)], apply([script(`vitest run ${old}`)]));
  expect(await verdicts(testsRatchet, change)).toEqual(["red scope.narrowed"]);
});
