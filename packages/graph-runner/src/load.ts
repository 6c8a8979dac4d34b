// Compiling a project's campaign. It is an entry of its own, as checking one needs none of the code that runs it.
import path from "node:path";
import { WORK_FILE, badUsage, type Config } from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import { declaredChecks } from "@checkrein/done-gate/records";
import { compileCampaign, type Compilation, type JsonSchema, type Surroundings } from "@checkrein/graph-compiler";
import { findWorkFile } from "@checkrein/work-file/find";
import { readExactFile, statIfPresent } from "@checkrein/workspace";
import * as z from "zod/mini";
import { CONTRACT_FOLDERS } from "./layout.js";
import { readRuns } from "./records/store.js";

export interface LoadOptions extends Pick<Surroundings, "agent" | "hosts"> {
  config: Config;
  /** Relative to the root. The default is the project's work file. */
  file?: string;
}

/** Compiles against the project's checks, contracts and recorded runs. Throws if there is no such file. */
export function loadCampaign(
  root: string,
  { config, file = findWorkFile(root) ?? WORK_FILE, ...known }: LoadOptions,
): Compilation & { file: string } {
  if (statIfPresent(path.resolve(root, file))?.isDirectory())
    throw badUsage(`${file} is a folder. Name the campaign's file, such as ${WORK_FILE}.`);
  const text = readExactFile(path.resolve(root, file));
  if (text === undefined)
    throw badUsage(`There is no ${file}. \`checkrein graph new\` writes a campaign to start from.`);
  const compilation = compileCampaign(text, {
    ...known,
    gates: declaredChecks(root, config).map(({ name }) => name),
    contract: (name) => readContract(root, name),
    runs: () => readRuns(root),
    constants: config.graph?.estimate,
  });
  return { ...compilation, file };
}

/** The project's own schema of that name, if it has one. */
export function readContract(root: string, contract: string): JsonSchema | undefined {
  if (!/^\w[\w.-]{0,99}$/.test(contract)) return undefined;
  for (const name of CONTRACT_FOLDERS.map((folder) => `${folder}/${contract}.schema.json`)) {
    const text = readExactFile(path.join(root, name));
    if (text !== undefined)
      return structuredClone(parseJsonc({ name, text }, z.record(z.string(), z.unknown(), "a JSON Schema")));
  }
  return undefined;
}
