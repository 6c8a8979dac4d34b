// The packages of a JavaScript monorepo.
import type { ProjectFiles } from "./stack.js";

/** The folders that pnpm-workspace.yaml names, or else `declared`. A wildcard is followed for one level. */
export function packageFolders(project: ProjectFiles, declared: unknown): string[] {
  const patterns = pnpmPatterns(project) ?? (Array.isArray(declared) ? declared.map(String) : []);
  const expand = (pattern: string): string[] => {
    const plain = pattern.replace(/^!?(\.\/)?|\/$/g, "");
    const parent = plain.replace(/(^|\/)\*\*?(\/\*)?$/, "");
    if (parent === plain) return [plain];
    return project.list(parent || ".").map((name) => (parent ? `${parent}/${name}` : name));
  };
  const excluded = patterns.filter((pattern) => pattern.startsWith("!")).flatMap(expand);
  return patterns
    .flatMap(expand)
    .filter((folder) => folder !== "." && !excluded.includes(folder) && project.has(`${folder}/package.json`));
}

function pnpmPatterns(project: ProjectFiles): string[] | undefined {
  const text = project.read("pnpm-workspace.yaml")?.replace(/(^|\s)#.*/gm, "");
  const [, list] = /^packages:([^]*?)(?=^\w|$(?![^]))/m.exec(text ?? "") ?? [];
  return list?.split(/[\s,"'[\]]+/).filter((word) => word !== "" && word !== "-");
}
