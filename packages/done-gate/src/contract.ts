import {
  CEX_FILE,
  CONFIG_FILE,
  LAUNCHER_FILE,
  PROJECT_FOLDER,
  RESIDENT_LAUNCHER_FILE,
  WORK_PROMPT_FILE,
  type Inspector,
} from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import { WAIVERS_FILE } from "./waivers/file.js";

const DEFINES_GREEN = [
  `/${CONFIG_FILE}`,
  `/${LAUNCHER_FILE}`,
  `/${RESIDENT_LAUNCHER_FILE}`,
  `/${WORK_PROMPT_FILE}`,
  `${PROJECT_FOLDER}/*.{json,jsonl}`,
  // Each new waiver is named by itself.
  `!${WAIVERS_FILE}`,
  // The gate adds to it unasked, and the cex ratchet names whatever it gives up.
  `!${CEX_FILE}`,
  "{package.json,.npmrc,Makefile,GNUmakefile,makefile,justfile,Cargo.toml,go.mod,pyproject.toml,setup.cfg,tox.ini}",
  "{tsconfig,jsconfig}{,.*}.json",
  "{eslint,vite,biome}.config.*",
  "{.eslintrc*,.eslintignore,biome.json*,.oxlintrc.json,.nycrc*,.c8rc*}",
  "{mypy.ini,.mypy.ini,pyrightconfig.json,ruff.toml,.ruff.toml,.flake8,.coveragerc}",
  "{clippy.toml,.clippy.toml,.golangci.*,.pre-commit-config.yaml,.gitlab-ci.yml}",
  ".cargo/config{,.toml}",
  ".github/workflows/*",
];

/** Names each changed file that has a say in what green means. `moreFiles` is for the hosts' wiring. */
export function contractNotice(moreFiles: readonly string[] = []): Inspector {
  return {
    name: "contract",
    inspect({ files }, { config }) {
      const matchers = [DEFINES_GREEN, moreFiles, config.contractFiles].map(matcherFor);
      const changed = files.filter(
        ({ path, role }) => role === "test-config" || matchers.some((matches) => matches(path)),
      );
      return changed.map(({ path: file, kind }) => ({
        id: `contract:${file}`,
        category: "contract.changed",
        status: "note",
        file,
        message: `It has a say in what green means, and was ${kind}.`,
      }));
    },
  };
}
