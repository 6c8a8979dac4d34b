import { createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { detectChecks } from "../src/index.js";

const scripts = (all: object, rest = {}) => ({ "package.json": JSON.stringify({ scripts: all, ...rest }) });

const PACKAGES = {
  "libs/a/package.json": JSON.stringify({ name: "a", scripts: { test: "vitest" } }),
  "libs/untested/package.json": "{}",
  "libs/README.md": "",
  "old/package.json": JSON.stringify({ scripts: { test: "jest --watch" } }),
};
const monorepo = (settings: string) => ({ ...PACKAGES, ...scripts({}), "pnpm-workspace.yaml": settings });
const workspaces = (files: Record<string, string>, rest = {}) => ({
  ...PACKAGES,
  ...scripts({}, { workspaces: ["libs/*"], ...rest }),
  ...files,
});
const vitest = (version: string) => ({ devDependencies: { vitest: version } });
const besideOldVitest = (test: string) => ({
  ...monorepo("packages: [libs/*]"),
  "libs/b/package.json": JSON.stringify({ scripts: { test: "vitest --typecheck" }, ...vitest("3.0.7") }),
  "libs/c/package.json": JSON.stringify({ scripts: { test } }),
});
const FOREACH = { test: "yarn workspaces foreach --all --exclude . run test" };

it.each<[Record<string, string>, Record<string, string>]>([
  [{}, {}],
  [
    {
      "pnpm-workspace.yaml": 'packages: ["libs/**"]',
      "package.json": "{}",
      "libs/a/package.json": JSON.stringify({ scripts: { test: "jest" } }),
      "libs/ui/b/package.json": JSON.stringify({ scripts: { test: "jest --watchAll" } }),
    },
    {},
  ],
  [
    scripts({ test: "jest", lint: "eslint .", typecheck: "tsc", build: "tsc" }),
    { typecheck: "npm run typecheck", lint: "npm run lint", test: "npm test" },
  ],
  [{ ...scripts({ test: "vitest" }), "pnpm-lock.yaml": "" }, { test: "pnpm test" }],
  [{ ...scripts({ test: "jest" }), "yarn.lock": "" }, { test: "yarn test" }],
  [{ ...scripts({ test: "jest" }), "bun.lock": "" }, { test: "bun run test" }],
  [{ ...scripts({ test: "jest" }, { packageManager: "pnpm@10.0.0" }), "yarn.lock": "" }, { test: "pnpm test" }],
  [scripts({ test: 'echo "Error: no test specified" && exit 1', lint: "eslint --fix ." }), {}],
  [scripts({ test: "jest --watch", "test:ci": "jest --watchAll=false" }), { test: "npm run test:ci" }],
  [
    { Makefile: "test := x\n.PHONY: lint\nlint check: deps\n\techo test: no\n" },
    { lint: "make lint", test: "make check" },
  ],
  [{ Makefile: "test:\r\n\tpytest\r\n", "tests/test_a.py": "" }, { test: "make test" }],
  [{ "tests/test_a.py": "" }, { test: "python3 -m pytest" }],
  [{ "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "" }, { test: "uv run python -m pytest" }],
  [{ "pytest.ini": "", ".venv/bin/python": "" }, { test: ".venv/bin/python -m pytest" }],
  [{ "pyproject.toml": "[project]", test: "a file, not a folder" }, {}],
  [{ "tests/test_a.py": "import unittest" }, { test: "python3 -m unittest discover -s tests" }],
  [scripts({ test: "react-scripts test" }), { test: "npm test -- --watchAll=false" }],
  [scripts({ test: "vitest" }, vitest("^2.1.0")), { test: "npm test -- --run" }],
  [{ ...scripts({ test: "tsc && vitest --coverage" }, vitest("3.1.1")), "yarn.lock": "" }, { test: "yarn test --run" }],
  [scripts({ test: "vitest" }, vitest("3.1.2")), { test: "npm test" }],
  [scripts({ test: "vitest run" }, vitest("1.6.0")), { test: "npm test" }],
  [scripts({ test: "jest" }, { devDependencies: null }), { test: "npm test" }],
  [besideOldVitest("vitest"), { test: "pnpm --recursive test --run" }],
  [besideOldVitest("jest"), {}],
  [workspaces({}, vitest("~0.34.0")), { test: "npm test --workspaces --if-present -- --run" }],
  [monorepo("packages:\r\n  # ours\r\n  - 'libs/*'\r\nignored:\r\n  - old\r\n"), { test: "pnpm --recursive test" }],
  [monorepo('packages: ["libs/**", old, "!old"]'), { test: "pnpm --recursive test" }],
  [monorepo("packages:\n- libs/*\n- old\n"), {}],
  [monorepo("packages:\n- libs/untested\n"), {}],
  [{ ...monorepo("packages: [libs/*]"), ...scripts({ test: "vitest" }) }, { test: "pnpm test" }],
  [{ ...PACKAGES, ...scripts({}, { workspaces: ["./libs/a/"] }) }, { test: "npm test --workspaces --if-present" }],
  [
    workspaces({ "yarn.lock": "" }, { workspaces: { packages: ["libs/a"] } }),
    { test: "npm test --workspaces --if-present" },
  ],
  [workspaces({ "yarn.lock": "" }), { test: "npm test --workspaces --if-present" }],
  [workspaces({}, { packageManager: "yarn@4.5.0" }), FOREACH],
  [workspaces({ "yarn.lock": "", ".yarnrc.yml": "yarnPath: .yarn/releases/yarn-4.5.0.cjs" }), FOREACH],
  [workspaces({ ".yarnrc.yml": "plugins: [plugin-workspace-tools.cjs]" }, { packageManager: "yarn@3.8.0" }), FOREACH],
  [workspaces({}, { packageManager: "yarn@3.8.0" }), {}],
  [workspaces({ "bun.lock": "" }), { test: 'bun run --filter "*" test' }],
  [
    workspaces({ "bun.lock": "", "libs/nameless/package.json": JSON.stringify({ scripts: { test: "jest" } }) }),
    { test: "npm test --workspaces --if-present" },
  ],
  [workspaces({ "bun.lock": "" }, { workspaces: ["libs/*", "old"] }), {}],
  [{ "Cargo.toml": "[workspace]\n" }, { test: "cargo test --workspace" }],
  [
    { ...scripts({ test: "jest" }), "Cargo.toml": "", "go.mod": "" },
    { test: "npm test", "test-rust": "cargo test", "test-go": "go test ./..." },
  ],
  [{ ...scripts({ test: "jest" }), "scripts/harness.sh": "" }, { harness: "bash scripts/harness.sh --full" }],
])("finds the checks of %j", (files, expected) => {
  const project = createScratch({ files, git: "none" });
  onTestFinished(() => {
    project.remove();
  });
  expect(detectChecks(project.root).map(({ name, run }) => [name, run])).toEqual(Object.entries(expected));
});
