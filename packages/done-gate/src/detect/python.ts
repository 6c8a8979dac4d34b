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
  detect: (project) => (usesPytest(project) ? [{ name: "test", run: `${launcher(project)} -m pytest` }] : []),
};

function usesPytest(project: ProjectFiles): boolean {
  const names = [".", "tests", "test"].flatMap((folder) => project.list(folder));
  return (
    names.some((name) => /^(pytest\.ini|conftest\.py|test_.*\.py|.*_test\.py)$/.test(name)) ||
    SETTINGS.some((file) => project.read(file)?.includes("pytest"))
  );
}

/** A hook does not run inside the user's activated environment, so the command has to name it. */
function launcher(project: ProjectFiles): string {
  const runner = Object.entries(RUNNERS).find(([lockfile]) => project.has(lockfile))?.[1];
  if (runner) return `${runner} python`;
  return VIRTUAL_PYTHONS.find((file) => project.has(file)) ?? (process.platform === "win32" ? "python" : "python3");
}
