// The blueprints of a project.
import { posix } from "node:path";
import type { Finding, RatchetContext } from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import { parseBlueprint, type Blueprint } from "./parse.js";

const NAME = "plutus.json";

export interface Blueprints {
  blueprints: Blueprint[];
  /** The files of that name which hold something else. */
  findings: Finding[];
}

const isBlueprint = (file: string): boolean => posix.basename(file) === NAME;
const beside = (file: string): string => posix.join(posix.dirname(file), NAME);

/** Those that git ignores count too, at the root and beside an aiken.toml, where builds write them. */
export async function allBlueprints(context: RatchetContext): Promise<Blueprints> {
  const files = await context.list();
  const built = files.filter((file) => posix.basename(file) === "aiken.toml").map(beside);
  return load(context, [...files.filter(isBlueprint), NAME, ...built]);
}

/** Those that the change touched, and the ignored ones above a changed Aiken file. It does not list the tree. */
export async function changedBlueprints(context: RatchetContext): Promise<Blueprints> {
  const { change } = context;
  const files = (await context.changed(isBlueprint)).map(({ path }) => path);
  const above = (file: string): string[] => (file === "." ? [] : [beside(file), ...above(posix.dirname(file))]);
  for (const file of new Set(change.files.flatMap(({ path }) => (path.endsWith(".ak") ? above(path) : [])))) {
    if (context.read(file) !== undefined && (await change.current.read(file, Infinity)) === undefined) files.push(file);
  }
  return load(context, files);
}

function load(context: RatchetContext, files: string[]): Blueprints {
  const found: Blueprints = { blueprints: [], findings: [] };
  if (files.length === 0) return found;
  const isExcluded = matcherFor(context.config.ratchets.exclude);
  for (const file of [...new Set(files)].sort()) {
    const text = isExcluded(file) ? undefined : context.read(file);
    if (text === undefined) continue;
    const blueprint = parseBlueprint({ name: file, text });
    const message = 'This is not a CIP-57 blueprint: it has no "validators".';
    if (blueprint) found.blueprints.push(blueprint);
    else
      found.findings.push({
        id: `blueprint:${file}`,
        category: "blueprint.unknown",
        status: "unchecked",
        file,
        message,
      });
  }
  return found;
}
