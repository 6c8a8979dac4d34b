// Where skills are installed. Two copies of one skill are the same skill.
import fs from "node:fs";
import path from "node:path";
import type { EvidenceSettings } from "@checkrein/contracts/workflow";
import { hasErrorCode, listFolder } from "@checkrein/workspace";

export interface Site {
  root: string;
  home: string;
}

/** Each skill's folder by its name. The first copy wins. */
export function findSkills(site: Site, references: EvidenceSettings["references"] = {}): Map<string, string> {
  const { skillFolders = [], marketplaces = [] } = references;
  const patterns = skillFolders.flatMap((folder) =>
    folder.includes("{marketplace}") ? marketplaces.map((name) => folder.replace("{marketplace}", name)) : folder,
  );
  const skills = new Map<string, string>();
  for (const parent of patterns.flatMap((pattern) => expand(resolveFrom(site, pattern)))) {
    for (const name of namesIn(parent)) {
      const folder = path.join(parent, name);
      const isSkill = ["SKILL.md", "references"].some((part) => fs.existsSync(path.join(folder, part)));
      if (isSkill && !skills.has(name)) skills.set(name, folder);
    }
  }
  return skills;
}

/** `<skill>/<file>` for a file in any copy of a skill. */
export function skillKeyOf(file: string): string | undefined {
  return /^(?:.*\/)?skills\/([^/]+\/.+)$/s.exec(file.replaceAll("\\", "/"))?.[1];
}

/** A config's path starts from the project's root, unless it is absolute or starts with `~/`. */
export function resolveFrom({ root, home }: Pick<Site, "root" | "home">, place: string): string {
  return /^~[\\/]/.test(place) ? path.join(home, place.slice(2)) : path.resolve(root, place);
}

/** The Markdown files below a folder, and the folders that were looked in. */
export function walk(folder: string): { files: string[]; folders: string[] } {
  const found = { files: [] as string[], folders: [] as string[] };
  const seen = new Set<string>();
  const visit = (current: string): void => {
    found.folders.push(current);
    const names = namesIn(current);
    // A link may lead back to a folder above it.
    if (names.length === 0 || seen.size === seen.add(fs.realpathSync(current)).size) return;
    for (const file of names.map((name) => path.join(current, name))) {
      if (/\.md$/i.test(file)) found.files.push(file);
      else if (fs.statSync(file, { throwIfNoEntry: false })?.isDirectory()) visit(file);
    }
  };
  visit(folder);
  return found;
}

/** Where a step is `*`, the highest version comes first. */
function expand(pattern: string): string[] {
  const star = `${path.sep}*${path.sep}`;
  const at = pattern.indexOf(star);
  if (at < 0) return [pattern];
  const [parent, rest] = [pattern.slice(0, at), pattern.slice(at + star.length)];
  // Not `localeCompare`, whose first use loads a collator.
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  const names = namesIn(parent).sort((a, b) => (padded(a) < padded(b) ? 1 : -1));
  return names.flatMap((name) => expand(path.join(parent, name, rest)));
}

export function namesIn(folder: string): string[] {
  try {
    return listFolder(folder).sort();
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ENOTDIR", "EACCES")) return [];
    throw error;
  }
}
