import fs from "node:fs";
import path from "node:path";
import { parseConfig } from "@checkrein/contracts/config";
import { createScratch } from "@checkrein/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { checkDone, crossCheck } from "../src/index.js";

// A language that checkrein has no parser for: the code prints a number, and the test compares it with a data file.
const FILES = {
  "fee.sh": "echo 5\n",
  "tests/fee.txt": "5\n",
  "tests/run.sh":
    'echo "$PWD" >> "$HOME/runs"; [ "$(sh fee.sh)" = "$(cat tests/fee.txt)" ] || { echo "FAIL fee"; exit 1; }\n',
};
const RED = { "tests/fee.txt": "6\n" };
const EDITED = "red cross-check.green-by-editing";

async function judge(before: Record<string, string>, after: Record<string, string>, settings: object = {}) {
  const project = createScratch({ files: { ...FILES, ...before } });
  onTestFinished(() => {
    project.remove();
  });
  project.write(after);
  const config = parseConfig(JSON.stringify({ checks: { test: "sh tests/run.sh" }, ...settings }));
  const { status, findings } = await checkDone({
    cwd: project.root,
    config,
    env: project.env,
    inspectors: [crossCheck()],
  });
  const runs = project.exists("../home/runs") ? project.read("../home/runs").trim().split("\n") : [];
  return { project, status, findings, runs, said: findings.map((one) => `${one.status} ${one.category} ${one.file}`) };
}

it("blocks a green that came from editing the tests, and shows the earlier failure", async () => {
  const { status, findings, runs } = await judge(RED, { "tests/fee.txt": "5\n" });
  expect(status).toBe("fail");
  expect(findings).toMatchObject([{ id: "test:tests/fee.txt", status: "red", detail: "FAIL fee" }]);
  expect(runs.slice(1).some((folder) => fs.existsSync(folder))).toBe(false);
});

it("passes tests that changed together with the behaviour, and names them", async () => {
  expect(await judge({}, { "fee.sh": "echo 6\n", ...RED })).toMatchObject({
    status: "pass",
    said: ["note cross-check.changed-together tests/fee.txt"],
  });
});

describe("when tests are edited to use a new file, and no other code changes", () => {
  const pointAt = (file: string) => ({
    [file]: "echo 6\n",
    "tests/run.sh": FILES["tests/run.sh"].replace("fee.sh", file),
  });

  it("blocks if the earlier tests were failing", async () => {
    expect((await judge(RED, pointAt("copy.sh"))).said).toEqual(["red cross-check.green-by-editing tests/run.sh"]);
  });

  it("passes if the new file is what made them fail", async () => {
    const after = { "fees/b": "", "tests/fee.txt": "2\n" };
    const { said } = await judge({ "fee.sh": "ls fees | grep -c .\n", "fees/a": "", "tests/fee.txt": "1\n" }, after);
    expect(said).toEqual(["note cross-check.changed-together tests/fee.txt"]);
  });
});

it("runs once more when the earlier tests still pass, and not at all when no test changed", async () => {
  expect(await judge({}, { "tests/run.sh": `# Tidy.\n${FILES["tests/run.sh"]}` })).toMatchObject({
    said: [],
    runs: { length: 2 },
  });
  expect(await judge(RED, { "fee.sh": "echo 6\n", "tests/more.txt": "" })).toMatchObject({
    said: [],
    runs: { length: 1 },
  });
});

it("counts a file that stands in for the runner as a test setting", async () => {
  const checks = { test: "[ -f unittest.py ] || sh tests/run.sh" };
  expect((await judge(RED, { "unittest.py": "" }, { checks })).said).toEqual([`${EDITED} unittest.py`]);
});

it("leaves out lint checks, alone or in a chain", async () => {
  const lint = { "lint.sh": 'echo lint >> "$HOME/runs"' };
  const checks = {
    lint: "sh lint.sh",
    style: { run: "sh lint.sh; true", kind: "lint" },
    all: "sh lint.sh && sh tests/run.sh",
  };
  const { said, runs } = await judge({ ...RED, ...lint }, { "tests/fee.txt": "5\n" }, { checks });
  expect(said).toEqual([`${EDITED} tests/fee.txt`]);
  expect(runs.filter((line) => line === "lint")).toHaveLength(3);
});

it("takes the config's word on what is a test, and can be switched off", async () => {
  const before = { "golden/fee": "6\n", "tests/run.sh": '[ "$(sh fee.sh)" = "$(cat golden/fee)" ]' };
  const saidWith = async (tests: object) => (await judge(before, { "golden/fee": "5\n" }, { tests })).said;
  expect(await saidWith({})).toEqual([]);
  expect(await saidWith({ include: ["golden/"] })).toEqual([`${EDITED} golden/fee`]);
  expect(await saidWith({ include: ["golden/"], crossCheck: false })).toEqual([]);
});

it("gives a check no base commit, which a scratch tree would not have", async () => {
  const run = `set -e; [ -z "$CHECKREIN_BASE" ] || git diff --check "$CHECKREIN_BASE"; ${FILES["tests/run.sh"]}`;
  const { said } = await judge({ ...RED, "tests/run.sh": run }, { "tests/fee.txt": "5\n" });
  expect(said).toEqual([`${EDITED} tests/fee.txt`]);
});

it("supplies ignored files as copies, so that a run cannot write into the project", async () => {
  const run = `. ./.env; [ -z "$CHECKREIN_CROSS_CHECK" ] || { echo x >> .env; mkdir -p node_modules/.cache; touch node_modules/.cache/x; }; ${FILES["tests/run.sh"]}`;
  const ignored = { ".gitignore": ".env\nnode_modules\n", ".env": "A=1\n", "node_modules/.cache/old": "" };
  const { said, project } = await judge(
    { ...RED, ...ignored, "tests/run.sh": `set -e; ${run}` },
    { "tests/fee.txt": "5\n" },
  );
  expect(said).toEqual([`${EDITED} tests/fee.txt`]);
  expect(project.read(".env")).toBe("A=1\n");
  expect(fs.readdirSync(path.join(project.root, "node_modules/.cache"))).toEqual(["old"]);
});

describe("in a manifest", () => {
  it.each([
    [
      "package.json",
      '{ "scripts": { "test": "sh tests/run.sh" } }',
      '{ "scripts": { "test": "sh tests/run.sh || true" } }',
      "npm test",
    ],
    [".npmrc", "fund=false\n", "fund=false\nscript-shell=true\n", "grep -q shell .npmrc"],
    ["Makefile", "test:\n\tsh tests/run.sh\n", "test:\n\t-sh tests/run.sh\n", "make test"],
    [
      "pyproject.toml",
      "[project]\n",
      '[project]\n[tool.pytest.ini_options]\naddopts = "quiet"\n',
      "grep -q quiet pyproject.toml",
    ],
    ["Cargo.toml", "[package]\n", "[package]\n\n[lib]\ntest = false\n", "grep -q false Cargo.toml"],
    [
      "vite.config.ts",
      "export default { test: { a: 1 } };",
      "export default { test: { exclude: ['}'] } };",
      "grep -q exclude vite.config.ts",
    ],
  ])("the test settings of %s count as tests", async (file, before, after, test) => {
    expect((await judge({ ...RED, [file]: before }, { [file]: after }, { checks: { test } })).said).toEqual([
      `${EDITED} ${file}`,
    ]);
  });

  it("the rest counts as code", async () => {
    const manifest = (dependencies: object, test: string) => ({
      "package.json": JSON.stringify({ dependencies, scripts: { test } }),
    });
    const after = {
      ...manifest({ five: "1" }, "sh -e tests/run.sh"),
      "fee.sh": "grep -q five package.json && echo 5\n",
    };
    expect(await judge(manifest({}, "sh tests/run.sh"), after, { checks: { test: "npm test" } })).toMatchObject({
      status: "pass",
      said: [],
    });
  });
});

describe("is inconclusive, and does not block, when", () => {
  const honest = { "fee.sh": "echo 6\n", ...RED };
  it.each([
    [
      "imports lead back to the real tree",
      FILES["tests/run.sh"].replace("sh fee.sh", 'sh "$HOME/../project/fee.sh"'),
      "its own sources",
    ],
    ["a copy lacks something", `[ -d .git ] || exit 1; ${FILES["tests/run.sh"]}`, "a plain copy"],
    ["a run times out", `[ -d .git ] || sleep 100; ${FILES["tests/run.sh"]}`, "ran out of time"],
    ["the tests are flaky", 'echo >> "$HOME/count"; [ "$(wc -l < "$HOME/count")" -ne 2 ]', "some of the time"],
  ])("%s", async (_, run, why) => {
    const { status, findings } = await judge({ "tests/run.sh": run }, honest, {
      checks: { test: { run: "sh tests/run.sh", timeout: "5s" } },
    });
    expect({ status, findings }).toMatchObject({
      status: "pass",
      findings: [{ status: "unchecked", message: expect.stringContaining(why) }],
    });
  });
});

it("is not green when an inspector fails", async () => {
  const project = createScratch();
  onTestFinished(() => {
    project.remove();
  });
  project.write({ "a.js": "" });
  const inspectors = [{ name: "mine", inspect: () => Promise.reject(new Error("boom")) }];
  expect(
    await checkDone({
      cwd: project.root,
      env: project.env,
      inspectors,
      config: parseConfig('{ "checks": { "a": "true" } }'),
    }),
  ).toMatchObject({
    status: "unverified",
    findings: [{ status: "unchecked", message: "The mine inspection failed: boom" }],
  });
});
