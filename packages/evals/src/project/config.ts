// An eval project: its config, with the paths resolved and the plugins joined to the built-in ones.
import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER, type Environment } from "@checkrein/contracts";
import { statIfPresent } from "@checkrein/workspace";
import { BUILT_IN_ANSWERERS } from "../answerers/index.js";
import { BUILT_IN_ASSERTIONS } from "../assertions/index.js";
import { definitionError, parseDefinition } from "../definitions/parse.js";
import { configSchema } from "../definitions/schemas.js";
import { BUILT_IN_DRIVERS } from "../drivers/index.js";
import type { EvalsConfig } from "../types/config.js";
import type { AnswererPlugin, AssertionPlugin, DriverPlugin, Governor } from "../types/plugins.js";
import { createLoader, type Loader } from "./loader.js";

export const CONFIG_NAMES = ["evals", "lux"].flatMap((stem) =>
  ["ts", "js", "mjs"].map((type) => `${stem}.config.${type}`),
);

export interface ProjectOptions {
  /** The config is looked for here, and then in each folder above, up to the repository's top. */
  cwd?: string;
  /** In place of the config's, from `cwd`. */
  runsRoot?: string;
  subjectRoot?: string;
  env?: Environment;
  /** Needed by drivers with `governed: true`. */
  governor?: Governor;
}

export interface Project {
  cwd: string;
  /** The config's folder, or `cwd` if there is none. */
  rootDir: string;
  /** As messages should have it. Undefined without a config. */
  configName: string | undefined;
  config: EvalsConfig;
  casesRoot: string;
  fixturesRoot: string | undefined;
  runsRoot: string;
  subjectRoot: string | undefined;
  drivers: readonly DriverPlugin[];
  answerers: readonly AnswererPlugin[];
  assertions: readonly AssertionPlugin[];
  env: Environment;
  governor: Governor | undefined;
  load: Loader;
}

/** Runs the config, and no case. No config is looked for above `ceiling`. */
export async function openProject(options: ProjectOptions & { ceiling?: string } = {}): Promise<Project> {
  const cwd = fs.realpathSync(options.cwd ?? ".");
  const file = findConfig(cwd, options.ceiling);
  const configName = file && path.relative(cwd, file);
  const rootDir = file ? path.dirname(file) : cwd;
  const load = await createLoader();
  const config = file && configName ? await readConfig(load, file, configName) : {};

  const folderAt = (key: "casesRoot" | "fixturesRoot" | "subjectRoot", flag?: string): string | undefined => {
    const given = flag ?? config[key];
    const folder = given === undefined ? undefined : path.resolve(flag === undefined ? rootDir : cwd, given);
    if (folder === undefined || statIfPresent(folder)?.isDirectory()) return folder;
    const place = flag === undefined ? { file: configName ?? "", path: [key] } : { file: "--subject-root" };
    throw definitionError(place, `${folder} is not a folder. Make it, or correct the path.`);
  };
  const joined = <Plugin>(
    key: string,
    own: readonly Plugin[] = [],
    builtIn: readonly Plugin[],
    nameOf: (plugin: Plugin) => string,
  ): Plugin[] => {
    const names = own.map(nameOf);
    const again = names.findIndex((name, index) => names.indexOf(name) < index);
    if (again >= 0)
      throw definitionError(
        { file: configName ?? "", path: [key, again] },
        `"${names[again] ?? ""}" is in this list twice. Rename one.`,
      );
    return [...own, ...builtIn.filter((plugin) => !names.includes(nameOf(plugin)))];
  };
  joined("lifecycleFixtures", config.lifecycleFixtures, [], ({ name }) => name);

  return {
    cwd,
    rootDir,
    configName,
    config,
    casesRoot: folderAt("casesRoot") ?? (file ? rootDir : path.join(cwd, "cases")),
    fixturesRoot: folderAt("fixturesRoot"),
    runsRoot: options.runsRoot
      ? path.resolve(cwd, options.runsRoot)
      : path.resolve(rootDir, config.runsRoot ?? `${LOCAL_FOLDER}/evals`),
    subjectRoot: folderAt("subjectRoot", options.subjectRoot),
    drivers: joined("drivers", config.drivers, BUILT_IN_DRIVERS, ({ name }) => name),
    answerers: joined("answerers", config.answerers, BUILT_IN_ANSWERERS, ({ name }) => name),
    assertions: joined("assertions", config.assertions, BUILT_IN_ASSERTIONS, ({ type }) => type),
    env: options.env ?? process.env,
    governor: options.governor,
    load,
  };
}

function findConfig(folder: string, ceiling?: string): string | undefined {
  const here = CONFIG_NAMES.map((name) => path.join(folder, name)).find((file) => fs.existsSync(file));
  const isTop = folder === ceiling || fs.existsSync(path.join(folder, ".git")) || path.dirname(folder) === folder;
  return here ?? (isTop ? undefined : findConfig(path.dirname(folder), ceiling));
}

async function readConfig(load: Loader, file: string, name: string): Promise<EvalsConfig> {
  const config = await load(file, name);
  if (config === undefined)
    throw definitionError({ file: name }, "it has no default export. End it with `export default { … }`.");
  parseDefinition(configSchema, config, { file: name });
  // The parsed copy would lose the plugins' prototypes.
  return config as EvalsConfig;
}
