// The packages of a JavaScript monorepo.
import { isRecord } from "@checkrein/contracts";
import type { ProjectFiles } from "./stack.js";

/** How far `**` is followed. */
const DEEPEST = 4;

/** The folders that pnpm-workspace.yaml names, or else `declared`: a list, or an object with one in `packages`. */
export function packageFolders(project: ProjectFiles, declared: unknown): string[] {
  const listed = isRecord(declared) ? declared.packages : declared;
  const patterns = pnpmPatterns(project) ?? (Array.isArray(listed) ? listed.map(String) : []);
  const expand = (pattern: string): string[] => {
    const plain = pattern.replace(/^!?(\.\/)?|\/$/g, "");
    const parent = plain.replace(/(^|\/)\*\*?(\/\*)?$/, "");
    if (parent === plain) return [plain];
    return foldersIn(project, parent, plain.includes("**") ? DEEPEST : 1);
  };
  const excluded = patterns.filter((pattern) => pattern.startsWith("!")).flatMap(expand);
  return patterns
    .flatMap(expand)
    .filter((folder) => folder !== "." && !excluded.includes(folder) && project.has(`${folder}/package.json`));
}

function foldersIn(project: ProjectFiles, parent: string, depth: number): string[] {
  const names = project.list(parent || ".").filter((name) => name !== "node_modules" && !name.startsWith("."));
  const folders = names.map((name) => (parent ? `${parent}/${name}` : name));
  return depth === 1 ? folders : folders.flatMap((folder) => [folder, ...foldersIn(project, folder, depth - 1)]);
}

function pnpmPatterns(project: ProjectFiles): string[] | undefined {
  const text = project.read("pnpm-workspace.yaml")?.replace(/(^|\s)#.*/gm, "");
  const [, list] = /^packages:([^]*?)(?=^\w|$(?![^]))/m.exec(text ?? "") ?? [];
  return list?.split(/[\s,"'[\]]+/).filter((word) => word !== "" && word !== "-");
}
