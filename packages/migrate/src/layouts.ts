// Telling which tools have governed a project, and where they kept their files.
import path from "node:path";
import { parseWorkFile } from "@checkrein/work-file";
import { OldProject, type Site } from "./old-project.js";
import { oldWiringIn } from "./settings/old-wiring.js";
import { variablesOf } from "./settings/variables.js";

export type Layout = "fluxpoint-pre-1.0" | "fluxpoint" | "fusengine";

export const OLD_WORK_FILES = { "LOOP.md": "loop", "GRAPH.md": "graph" } as const;
export const OLD_LESSON_FOLDERS = ["MEMORY", ".harness/memory"];

/** fluxpoint's files that have no place here, each with the reason. */
export const STAYING: Readonly<Record<string, string>> = {
  ".fluxpoint-spec.json": "checkrein does not enforce locked requirements.",
};

const EARLY_STATE = [".claude/fluxpoint-loop", ".claude/fluxpoint-graph"];
const STATE = ".claude/fluxpoint";

/** The folders in which fluxpoint kept what it did not commit, newest first. */
export function stateFolders(old: OldProject): string[] {
  const given = variablesOf(old).get("FPL_MEMORY_HOME")?.value;
  const moved = given ? [old.placeOf(given)].filter((folder) => folder !== "" && old.has(folder)) : [];
  return [...new Set([...moved, ...ownStateFolders(old)])];
}

/** Without a folder that the user chose, where `logs` or `poetry.lock` may be anyone's. */
export function ownStateFolders(old: OldProject): string[] {
  const folders = [path.join(old.commonDir, "fluxpoint"), STATE, ...EARLY_STATE];
  return folders.map((folder) => old.nameOf(folder)).filter((folder) => old.has(folder));
}

export function prefixedFiles(old: OldProject): string[] {
  return old.list(".").filter((name) => name.startsWith(".fluxpoint-"));
}

/** A file of such a name may be anyone's. */
export function isOldWorkFile(old: OldProject, name: string): boolean {
  const text = old.peek(name);
  return text !== undefined && (parseWorkFile(text) !== undefined || /^#+ *(Evidence|Work graph)\b/im.test(text));
}

/** What a project's own files show, and `finalize` would end. */
function layoutsInFiles(old: OldProject): Layout[] {
  const wired = oldWiringIn(old).map(({ layout }) => layout);
  const signs: Record<Layout, boolean> = {
    "fluxpoint-pre-1.0":
      EARLY_STATE.some((name) => old.has(name)) || Object.keys(OLD_WORK_FILES).some((name) => isOldWorkFile(old, name)),
    fluxpoint:
      prefixedFiles(old).some((name) => !Object.hasOwn(STAYING, name)) ||
      old.has(STATE) ||
      old.has(path.join(old.commonDir, "fluxpoint")),
    fusengine: OLD_LESSON_FOLDERS.some((folder) => old.has(`${folder}/LESSON.md`)) || old.has(".harness/cache"),
  };
  return (Object.keys(signs) as Layout[]).filter((layout) => signs[layout] || wired.includes(layout));
}

/** The old layouts whose files or wiring a project still has, and the hosts that are wired to an old tool. */
export function findOldLayouts(site: Site): { layouts: Layout[]; hosts: string[] } {
  const old = new OldProject(site);
  return { layouts: layoutsInFiles(old), hosts: [...new Set(oldWiringIn(old).map(({ host }) => host))] };
}

/** A tool that is installed for all of a user's projects may leave no sign in one but its settings. */
export function layoutsOf(old: OldProject): Layout[] {
  const layouts = new Set(layoutsInFiles(old));
  const names = [...variablesOf(old).keys()];
  const hasPlugins = old.hosts.some(({ folder }) =>
    /@fusengine-plugins"\s*:\s*true/.test(old.peek(`${folder}/settings.json`) ?? ""),
  );
  const hasSettings = prefixedFiles(old).length > 0 || names.some((name) => name.startsWith("FPL_"));
  if (hasSettings && !layouts.has("fluxpoint-pre-1.0")) layouts.add("fluxpoint");
  if (
    hasPlugins ||
    names.some((name) => name.startsWith("FUSE")) ||
    old.peek("package.json")?.includes('"@fusengine/harness"')
  )
    layouts.add("fusengine");
  return [...layouts];
}

export function usesFluxpoint(old: OldProject): boolean {
  return layoutsOf(old).some((layout) => layout !== "fusengine");
}
