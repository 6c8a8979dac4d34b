// A requirement that is met by what a file says.
import path from "node:path";
import { regexOf, type DocumentCheck } from "@checkrein/contracts/workflow";
import { fileTest } from "./needs.js";
import { textOf, type Scene } from "./scene.js";

/** The file of that name that was written last, or else the one in the project's root. */
export function findDocument(name: string, scene: Scene): string {
  const written = scene.entries.findLast((entry) => entry.kind === "edit" && isDocument(entry.name, name));
  return written?.name ?? path.resolve(scene.at.root, name);
}

export function isDocument(file: string, name: string): boolean {
  return file.endsWith(path.sep + path.normalize(name));
}

/** Undefined if the file is missing or empty. */
export function failedChecks(
  file: string,
  checks: readonly DocumentCheck[],
  scene: Scene,
): DocumentCheck[] | undefined {
  const text = textOf(file);
  if (text.trim() === "") return undefined;
  const cites = (glob: string): boolean => {
    const isSource = fileTest(glob.replace("{corpus}", scene.corpus ?? "/\0"), scene);
    return scene.entries.some(
      ({ kind, name }) => kind === "read" && isSource(name) && text.includes(path.basename(name)),
    );
  };
  return checks.filter(({ has, lacks, orCites }) => {
    if (lacks !== undefined && regexOf(lacks).test(text)) return true;
    if (has === undefined && orCites === undefined) return false;
    return !(has !== undefined && regexOf(has).test(text)) && !(orCites !== undefined && cites(orCites));
  });
}
