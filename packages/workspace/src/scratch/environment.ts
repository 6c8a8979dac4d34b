// The variables that make tools read a scratch tree's sources, and write nothing into the project.
import fs from "node:fs";
import path from "node:path";
import type { Environment } from "../environment.js";
import { relocate } from "./node-modules.js";

interface Places {
  root: string;
  scratch: string;
  /** For builds that are worth keeping between runs. */
  cache: string;
  /** The project's files, relative to its root. */
  files: readonly string[];
}

export function scratchEnvironment(env: Environment, { root, scratch, cache, files }: Places): Environment {
  const moved = (list: string | undefined): string[] =>
    (list ?? "")
      .split(path.delimiter)
      .filter(Boolean)
      .map((entry) => relocate(entry, root, scratch));
  // An editable install points at the real sources. PYTHONPATH is searched first.
  const pythonPath = [...moved(env.PYTHONPATH), ...pythonSourceFolders(scratch, files)];
  return {
    ...env,
    PWD: scratch,
    PATH: moved(env.PATH).join(path.delimiter),
    NODE_PATH: env.NODE_PATH && moved(env.NODE_PATH).join(path.delimiter),
    PYTHONPATH: pythonPath.length > 0 ? pythonPath.join(path.delimiter) : undefined,
    PYTHONDONTWRITEBYTECODE: "1",
    CARGO_TARGET_DIR: path.join(cache, "cargo-target"),
    // These would otherwise reinstall, through the links, into the project's own environment.
    UV_NO_SYNC: "1",
    PIP_DRY_RUN: "1",
    npm_config_verify_deps_before_run: "false",
    pnpm_config_verify_deps_before_run: "false",
  };
}

function pythonSourceFolders(scratch: string, files: readonly string[]): string[] {
  const projects = files.filter(
    (file) =>
      /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/.test(file) && !/(^|\/)(tests?|examples?|fixtures)\//.test(file),
  );
  return [...new Set(projects.map((file) => path.join(scratch, path.dirname(file))))].map(
    (folder) =>
      ["src", "python", "lib"].map((name) => path.join(folder, name)).find((source) => fs.existsSync(source)) ?? folder,
  );
}
