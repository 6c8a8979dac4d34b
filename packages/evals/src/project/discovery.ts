// Finding, loading and choosing cases.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, describeError, isExpectedError, listSome } from "@checkrein/contracts";
import { decodeText, isWithin, toPosix } from "@checkrein/workspace";
import { definitionError, parseDefinition } from "../definitions/parse.js";
import { caseSchema } from "../definitions/schemas.js";
import type { EvalCase } from "../types/case.js";
import type { FixturesRef } from "../types/definitions.js";
import type { Project } from "./config.js";

export interface LoadedCase {
  id: string;
  file: string;
  /** The file, as messages should have it. */
  name: string;
  definition: EvalCase;
}

export interface Discovery {
  cases: LoadedCase[];
  /** One message for each file that could not be loaded, and for each repeated id. */
  broken: string[];
}

export interface Selection {
  /** Parts of an id or a path, in any case, or the paths of `.ts` files. Any one suffices. */
  filters?: readonly string[];
  /** Any one suffices. */
  tags?: readonly string[];
  /** Go on without the cases that cannot be loaded. */
  allowBroken?: boolean;
  onWarning?: (warning: string) => void;
}

const NOT_A_CASE = /^[_.]|\.(test|d|config|experiment|optimize)\.ts$/;
const NOT_OF_CASES = /^[_.]|^(node_modules|fixtures)$/;
const AT_ONCE = 64;

export function folderOf(ref: FixturesRef, caseFile: string, { fixturesRoot }: Project): string {
  return path.resolve(fixturesRoot ?? path.dirname(caseFile), typeof ref === "string" ? ref : ref.path);
}

/** Undefined for a module with no default export. */
export async function loadCase(project: Project, file: string): Promise<LoadedCase | undefined> {
  const name = toPosix(path.relative(project.cwd, file));
  const exported = await project.load(file, name);
  if (exported === undefined) return undefined;
  const definition = parseDefinition(caseSchema, exported, { file: name });
  const from = isWithin(project.casesRoot, file) ? project.casesRoot : path.dirname(file);
  return { id: definition.id ?? toPosix(path.relative(from, file)).replace(/\.ts$/, ""), file, name, definition };
}

/** Folder by folder, so that code among a case's fixtures is known for that before it would be run. */
export async function discover(project: Project, moreFiles: readonly string[] = []): Promise<Discovery> {
  const { casesRoot, fixturesRoot, runsRoot } = project;
  const skipped = new Set(
    [runsRoot, fixturesRoot].filter((folder) => folder !== undefined && !isWithin(folder, casesRoot)),
  );
  const results = new Map<string, LoadedCase | string | undefined>();
  const attempt = async (file: string): Promise<void> => {
    try {
      const loaded = await loadCase(project, file);
      results.set(file, loaded);
      const { fixtures, hiddenFixtures, solution } = loaded?.definition ?? {};
      for (const ref of [fixtures, hiddenFixtures, solution]) {
        if (ref && !isWithin(folderOf(ref, file, project), file)) skipped.add(folderOf(ref, file, project));
      }
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      results.set(file, describeError(error));
    }
  };

  for (const folders = fs.existsSync(casesRoot) ? [casesRoot] : []; folders.length > 0;) {
    const folder = folders.shift() ?? "";
    if (skipped.has(folder)) continue;
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    const named = (test: (entry: fs.Dirent) => boolean): string[] =>
      entries.filter(test).map(({ name }) => path.join(folder, name));
    const files = named(
      (entry) => !entry.isDirectory() && entry.name.endsWith(".ts") && !NOT_A_CASE.test(entry.name),
    ).filter(mayBeCase);
    for (let start = 0; start < files.length; start += AT_ONCE)
      await Promise.all(files.slice(start, start + AT_ONCE).map(attempt));
    folders.push(...named((entry) => entry.isDirectory() && !NOT_OF_CASES.test(entry.name)));
  }
  const isAmongFixtures = (file: string): boolean =>
    file !== casesRoot && isWithin(casesRoot, file) && (skipped.has(file) || isAmongFixtures(path.dirname(file)));
  for (const file of results.keys()) if (isAmongFixtures(file)) results.delete(file);
  for (const file of moreFiles) {
    if (!results.has(file)) await attempt(file);
    results.set(
      file,
      results.get(file) ??
        definitionError({ file }, "it has no default export. Use `export default defineEvalCase(…)`.").message,
    );
  }
  return withUniqueIds([...results].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, result]) => result ?? []));
}

/** A helper or a project's own source need not be run to learn that it is no case. */
function mayBeCase(file: string): boolean {
  return /\b(export\s+default|as\s+default|default\s*}|defineEvalCase)/.test(decodeText(fs.readFileSync(file)));
}

function withUniqueIds(results: readonly (LoadedCase | string)[]): Discovery {
  const broken = results.filter((result) => typeof result === "string");
  const cases = new Map<string, LoadedCase>();
  for (const loaded of results.filter((result) => typeof result !== "string")) {
    const first = cases.get(loaded.id);
    if (first)
      broken.push(
        definitionError(
          { file: loaded.name, path: ["id"] },
          `"${loaded.id}" is also the id of ${first.name}. Rename one.`,
        ).message,
      );
    else cases.set(loaded.id, loaded);
  }
  return { cases: [...cases.values()], broken };
}

/** How filters and tags match. */
export function holdsAny(texts: readonly string[], wanted: readonly string[]): boolean {
  return wanted.some((part) => texts.some((text) => text.toLowerCase().includes(part.toLowerCase())));
}

/** Throws if a case is broken, or if none is chosen. */
export async function selectCases(project: Project, selection: Selection): Promise<LoadedCase[]> {
  const { filters = [], tags = [], allowBroken = false, onWarning } = selection;
  const isFile = (filter: string): boolean =>
    filter.endsWith(".ts") && fs.existsSync(path.resolve(project.cwd, filter));
  const files = filters.filter(isFile).map((filter) => path.resolve(project.cwd, filter));
  const parts = filters.filter((filter) => !isFile(filter));
  for (const part of parts) if (part.endsWith(".ts")) onWarning?.(`There is no file ${part}.`);

  const { cases, broken } = await discover(project, files);
  if (broken.length > 0 && !allowBroken) {
    throw new CheckreinError(
      "CHECKREIN_BAD_DEFINITION",
      [...broken, "A file whose name starts with _ is not a case. --allow-broken runs the others."].join("\n"),
    );
  }
  for (const message of broken) onWarning?.(message);

  const chosen = cases.filter(
    ({ id, file, definition }) =>
      (filters.length === 0 ||
        files.includes(file) ||
        holdsAny([id, toPosix(path.relative(project.rootDir, file))], parts)) &&
      (tags.length === 0 || holdsAny(definition.meta?.tags ?? [], tags)),
  );
  if (chosen.length > 0) return chosen;
  const message =
    cases.length === 0
      ? `There is no case in ${project.casesRoot}. If the evals are in another folder, name it with \`-C\`. \`checkrein eval init\` writes a first case.`
      : `No case matches ${[...filters, ...tags.map((tag) => `--tag ${tag}`)].join(" ")}. The cases are: ${listSome(cases.map(({ id }) => id))}.`;
  throw new CheckreinError("CHECKREIN_NO_CASE", message);
}
