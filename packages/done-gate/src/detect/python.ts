import type { ProjectFiles, Stack } from "./stack.js";

const SETTINGS = ["pyproject.toml", "setup.cfg", "tox.ini", "requirements.txt", "requirements-dev.txt", "Pipfile"];
const RUNNERS = {
  "uv.lock": "uv run",
  "poetry.lock": "poetry run",
  "pdm.lock": "pdm run",
  "Pipfile.lock": "pipenv run",
};
const VIRTUAL_PYTHONS = [".venv/bin/python", "venv/bin/python", String.raw`.venv\Scripts\python.exe`];

export const python: Stack = {
  name: "python",
  detect(project) {
    const runner = runnerOf(project);
    return runner ? [{ name: "test", run: `${launcher(project)} -m ${runner}` }] : [];
  },
};

function runnerOf(project: ProjectFiles): string | undefined {
  const files = [".", "tests", "test"].flatMap((folder) => project.list(folder).map((name) => `${folder}/${name}`));
  const hasSettings = files.some((file) => /\/(pytest\.ini|conftest\.py)$/.test(file));
  if (hasSettings || SETTINGS.some((file) => project.read(file)?.includes("pytest"))) return "pytest";

  const tests = files.filter((file) => /\/(test_.*|.*_test)\.py$/.test(file));
  const folder = tests[0]?.split("/")[0];
  if (folder === undefined) return undefined;
  // pytest may not be installed where the tests do not need it.
  const texts = tests.map((file) => project.read(file) ?? "");
  if (!texts.every((text) => text.includes("unittest") && !text.includes("pytest"))) return "pytest";
  return folder === "." || project.has(`${folder}/__init__.py`) ? "unittest" : `unittest discover -s ${folder}`;
}

/** A hook does not run inside the user's activated environment, so the command has to name it. */
function launcher(project: ProjectFiles): string {
  const runner = Object.entries(RUNNERS).find(([lockfile]) => project.has(lockfile))?.[1];
  if (runner) return `${runner} python`;
  return VIRTUAL_PYTHONS.find((file) => project.has(file)) ?? (process.platform === "win32" ? "python" : "python3");
}
